#include "editor/objects/objects_feature.h"

#include "editor/objects/objects_panel.h"

#include <QAction>

namespace daub {

ObjectsFeature::ObjectsFeature(const Workbench& bench)
{
    Workspace& workspace = bench.workspace;
    LevelScope& scope = workspace.scope;
    bench.panels.add("objectsPanel", Tr::tr("Objects"), Qt::RightDockWidgetArea,
                     new ObjectsPanel(workspace, bench.viewport));

    const auto onObjectUnderPointer = [&](const std::function<void(std::set<SurfaceId>)>& act) {
        return [&workspace, &tools = bench.tools, act] {
            if (const std::optional<SurfacePoint> point = tools.pointUnderPointer())
                act(objectOf(workspace.document.level(), point->triangle.surface));
            else
                workspace.notices.tell(Tr::tr("Point at an object and press the key, or use the objects panel."));
        };
    };
    bench.actions.add(
        {MenuSection::Hiding, "hideObject", Tr::tr("&Hide Under Cursor"), Qt::Key_H, true},
        onObjectUnderPointer([&scope](const std::set<SurfaceId>& object) { scope.setHidden(object, true); }));
    bench.actions.add(
        {MenuSection::Hiding, "isolateObject", Tr::tr("&Isolate Under Cursor"), Qt::SHIFT | Qt::Key_H, true},
        onObjectUnderPointer([&scope](const std::set<SurfaceId>& object) { scope.isolate(object); }));
    QAction* copies =
        bench.actions.add({MenuSection::ToolOptions, "allCopies", Tr::tr("Paint All &Copies"), Qt::Key_O, true,
                           ToolBarSection::Tools, Activity::Painting},
                          [&scope] { scope.change([](Scope& whole) { whole.reachesCopies = !whole.reachesCopies; }); });
    copies->setCheckable(true);
    copies->setToolTip(copies->toolTip() + '\n' + Tr::tr("Paint and decals land on every copy of a mesh"));
    scope.follow(copies, [copies, &scope] { copies->setChecked(scope->reachesCopies); });
    bench.actions.add({MenuSection::Hiding, "showAll", Tr::tr("&Show All"), Qt::CTRL | Qt::SHIFT | Qt::Key_H, true},
                      [&scope] {
                          scope.showAll();
                          scope.change([](Scope& whole) { whole.visibility.cutHeight.reset(); });
                      });
}

} // namespace daub
