#include "editor/objects/objects_feature.h"

#include "editor/objects/objects_panel.h"
#include "editor/workspace/view_menu.h"
#include "widgets/controls/theme.h"

#include <QAction>

namespace daub {

namespace {

void addObjectEntries(QMenu& menu, Workspace& workspace, SurfaceId surface)
{
    LevelScope& scope = workspace.scope;
    const std::set<SurfaceId> object = objectOf(workspace.document.level(), surface);
    const QString name = nameInMenu(workspace.document.level().surface(surface).name);
    const bool isLocked = scope->locked.contains(surface);
    menu.addAction(themeIcon("hidden"), Tr::tr("Hide \"%1\"").arg(name),
                   [&scope, object] { scope.setHidden(object, true); });
    menu.addAction(themeIcon("solo"), Tr::tr("Isolate"), [&scope, object] { scope.isolate(object); });
    menu.addAction(themeIcon(isLocked ? "unlocked" : "locked"), isLocked ? Tr::tr("Unlock") : Tr::tr("Lock"),
                   [&scope, object, isLocked] { scope.setLocked(object, !isLocked); });
}

} // namespace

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
    QAction* showAll = bench.actions.add(
        {MenuSection::Hiding, "showAll", Tr::tr("&Show All"), Qt::CTRL | Qt::SHIFT | Qt::Key_H, true}, [&scope] {
            scope.showAll();
            scope.change([](Scope& whole) { whole.visibility.cutHeight.reset(); });
        });
    offerOnLevel(bench, [&workspace](QMenu& menu, const SurfacePoint& point) {
        addObjectEntries(menu, workspace, point.triangle.surface);
    });
    QObject::connect(&bench.viewport, &Viewport::menuOpening, showAll,
                     [showAll](QMenu* menu) { menu->addAction(showAll); });
}

} // namespace daub
