#pragma once

#include "core/level/surface_role.h"
#include "editor/workspace/workspace.h"
#include "widgets/controls/form.h"
#include "widgets/viewport/viewport.h"

class QListView;
class QSortFilterProxyModel;

namespace daub {

/// The outliner: the level's objects, to find, hide, isolate and lock. The slice control is under the list.
class ObjectsPanel : public Form {
    Q_OBJECT

public:
    ObjectsPanel(Workspace& workspace, Viewport& viewport);

private:
    QWidget* createButtons();
    void addRoleChoice();
    /// Gives the selected surfaces a role. With none, their names decide.
    void giveRole(std::optional<Role> role);
    void addOwnCopySwitch();
    void addLodChoice();
    std::set<SurfaceId> selection() const;

    Workspace& m_workspace;
    QSortFilterProxyModel* m_matches;
    QListView* m_list;
};

} // namespace daub
