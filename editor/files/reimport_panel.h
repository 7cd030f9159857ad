#pragma once

#include "core/document/reimport/reimport.h"
#include "editor/workspace/workbench.h"

class QDoubleSpinBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace daub {

class MarkerLayer;

/// Lists what the last reimport did with each object's paint, and the paint that has lost its surface. A click shows it
/// on the level.
class ReimportPanel : public QWidget {
    Q_OBJECT

public:
    ReimportPanel(Workspace& workspace, Viewport& viewport);

    void setReport(const ReimportReport& report);
    QSize sizeHint() const override { return {400, 170}; }

Q_SIGNALS:
    /// The user has closed the panel, or its report is out of date.
    void dismissed();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* createControls();
    void refresh();
    void addGroup(FaceFate fate, const QString& title, const std::vector<ObjectReport>& objects);
    /// The rows that are selected, and those of the selected groups.
    std::vector<const ObjectReport*> selection() const;
    QStringList selectedOrphans() const;
    void showSelection();
    void attach();
    void drop();

    Workspace& m_workspace;
    Viewport& m_viewport;
    std::vector<ObjectReport> m_carried; ///< The objects whose paint was kept or moved.
    std::map<QTreeWidgetItem*, ObjectReport> m_rows;
    QTreeWidget* m_tree;
    QDoubleSpinBox* m_reach;
    QWidget* m_orphanControls = nullptr;
    MarkerLayer* m_outlines;
};

} // namespace daub
