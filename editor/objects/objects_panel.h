#pragma once

#include "core/level/surface_role.h"
#include "editor/workspace/workspace.h"
#include "widgets/controls/form.h"
#include "widgets/viewport/viewport.h"

class QListView;
class QSortFilterProxyModel;

namespace daub {

/// The outliner: the level's objects, to find, hide, isolate and lock. Under it is the slice.
class ObjectsPanel : public Form {
    Q_OBJECT

public:
    ObjectsPanel(Workspace& workspace, Viewport& viewport);

private:
    QWidget* createButtons();
    void addRoleChoice();
    /// To the selected surfaces. With none, their names decide.
    void giveRole(std::optional<Role> role);
    void addLodChoice();
    std::set<SurfaceId> selection() const;

    Workspace& m_workspace;
    QSortFilterProxyModel* m_matches;
    QListView* m_list;
};

} // namespace daub
