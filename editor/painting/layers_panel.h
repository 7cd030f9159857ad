#pragma once

#include "editor/painting/layer_list.h"
#include "editor/workspace/workbench.h"
#include "editor/workspace/workspace.h"
#include "widgets/controls/form.h"

#include <QLabel>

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
    void duplicateSelected();
    void saveSelected();
    void clearSelected();
    std::vector<Layer> unlockedOfSelected() const;
    void refresh();

    Workspace& m_workspace;
    LayerList* m_list;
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
