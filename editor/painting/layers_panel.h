#pragma once

#include "editor/workspace/workbench.h"
#include "editor/workspace/workspace.h"
#include "widgets/controls/form.h"

#include <QLabel>

class QListWidget;
class QListWidgetItem;
class QToolButton;

namespace daub {

/// The level's layers, topmost first, and the active one's properties.
class LayersPanel : public Form {
    Q_OBJECT

public:
    explicit LayersPanel(const Workbench& bench);

private:
    QWidget* createButtons();
    void addLayer(const Layer& material);
    /// Applies what the user has typed or toggled in a row to its layer.
    void applyRow(QListWidgetItem* item);
    void duplicateActive();
    void saveActive();
    /// Up the list is towards the top of the paint.
    void moveActive(int rowsUp);
    const Layer& layerInRow(int row) const;
    void refresh();

    Workspace& m_workspace;
    QListWidget* m_list;
    QLabel* m_emptyNote;
    QToolButton* m_add = nullptr;
    QToolButton* m_raise = nullptr;
    QToolButton* m_lower = nullptr;
    QToolButton* m_solo = nullptr;
    QToolButton* m_duplicate = nullptr;
    QToolButton* m_save = nullptr;
    QToolButton* m_clear = nullptr;
    QToolButton* m_remove = nullptr;
};

} // namespace daub
