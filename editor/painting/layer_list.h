#pragma once

#include "editor/workspace/workspace.h"
#include "widgets/viewport/scene_view.h"

#include <QListWidget>
#include <QTimer>

namespace daub {

/// The rows of the stack, topmost first: the layers, and the decals once there are any. Several can be selected, and
/// selecting a layer makes it the active one.
class LayerList : public QListWidget {
    Q_OBJECT

public:
    /// The rows' maps follow the camera of `view`.
    LayerList(Workspace& workspace, const SceneView& view);

    /// Lowest first.
    std::vector<Layer> selectedLayers() const;
    void select(const std::set<LayerId>& rows);
    /// The stack, with each selected row one further up for `step` 1, or down for -1, as far as there is room.
    std::vector<LayerId> stackAfterMoving(int step) const;
    /// Puts the stack in this order, as one step of the history.
    void reorder(const std::vector<LayerId>& stack);
    /// Applies `editOf` to each of `layers`, as one step of the history.
    void editEach(const std::vector<Layer>& layers, const QString& action,
                  const std::function<PaintEdit(const Layer&)>& editOf);

Q_SIGNALS:
    void refreshed();

protected:
    void dropEvent(QDropEvent* event) override;

private:
    LayerId idOf(int row) const;
    std::set<LayerId> selectedRows() const;
    /// The rows in the list's own order, lowest first. The decals are on top if they have no row.
    std::vector<LayerId> listedStack() const;
    void followSelection();
    /// Applies what the user has typed or toggled in a row.
    void applyRow(QListWidgetItem* item);
    void refreshMaps();
    void refresh();
    void showRow(QListWidgetItem& item, LayerId id) const;

    Workspace& m_workspace;
    const SceneView& m_view;
    LayerId m_shownActive;
    std::map<LayerId, QImage> m_maps;
    QTimer m_mapDelay;
    bool m_isDropping = false;
};

} // namespace daub
