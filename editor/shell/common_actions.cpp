#include "editor/shell/common_actions.h"

#include "core/base/io/files.h"
#include "core/base/version.h"
#include "core/document/file/source_files.h"
#include "core/image/png.h"
#include "editor/shell/app_dialogs.h"
#include "editor/shell/log_file.h"
#include "editor/workspace/file_choosers.h"
#include "widgets/controls/jobs.h"

#include <QActionGroup>
#include <QDesktopServices>
#include <QMessageBox>
#include <QUrl>

namespace daub {

void addUndoActions(Menus& menus, History& history)
{
    QAction* undo =
        menus.add({MenuSection::Undo, "undo", Tr::tr("&Undo"), QKeySequence::Undo, false, ToolBarSection::Undo},
                  [&] { history.undo(); });
    QAction* redo = menus.add(
        {MenuSection::Undo, "redo", Tr::tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, false, ToolBarSection::Undo},
        [&] { history.redo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    const auto refresh = [undo, redo, &history] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(Tr::tr("&Undo %1").arg(history.undoText().replace('&', "&&")).trimmed());
        redo->setText(Tr::tr("&Redo %1").arg(history.redoText().replace('&', "&&")).trimmed());
    };
    QObject::connect(&history, &History::changed, &menus, refresh);
    refresh();
}

namespace {

/// Adds the switch for one activity, which returns to the tool last used there and puts its tools in the tool bar.
void addActivityAction(Menus& menus, ToolBox& tools, Activity activity, const ActionInfo& info,
                       const std::map<const Tool*, QAction*>& toolActions)
{
    std::vector<Tool*> own;
    for (const std::unique_ptr<Tool>& tool : tools.tools())
        if (tool->activity() == activity)
            own.push_back(tool.get());
    const auto last = std::make_shared<Tool*>(own.front());
    QAction* action = menus.add(info, [&tools, last] { tools.choose(**last); });
    action->setCheckable(true);
    QObject::connect(&tools, &ToolBox::activated, action, [=, &menus, &tools, isShown = false]() mutable {
        action->setChecked(tools.active().activity() == activity);
        if (action->isChecked() && !tools.active().info().actsOnce)
            *last = &tools.active();
        if (std::exchange(isShown, action->isChecked()) || !isShown)
            return;
        std::vector<QAction*> actions;
        std::ranges::transform(own, std::back_inserter(actions),
                               [&](const Tool* tool) { return toolActions.at(tool); });
        menus.showActivity(activity, actions);
        for (const Tool* tool : own)
            if (!tool->info().actsOnce)
                menus.label(toolActions.at(tool));
    });
}

} // namespace

void addToolActions(Menus& menus, ToolBox& tools)
{
    auto* group = new QActionGroup(&menus);
    std::map<const Tool*, QAction*> actions;
    for (const std::unique_ptr<Tool>& tool : tools.tools()) {
        const ToolInfo info = tool->info();
        QAction* action = actions[tool.get()] = menus.add({MenuSection::Tools, info.id, info.name, info.shortcut},
                                                          [&tools, &tool = *tool] { tools.choose(tool); });
        group->addAction(action)->setCheckable(true);
        QObject::connect(&tools, &ToolBox::activated, action,
                         [action, &tools, &tool = *tool] { action->setChecked(&tools.active() == &tool); });
    }
    addActivityAction(menus, tools, Activity::Painting,
                      {MenuSection::Activities, "painting", Tr::tr("&Paint"), Qt::CTRL | Qt::Key_1, false,
                       ToolBarSection::Activities},
                      actions);
    addActivityAction(menus, tools, Activity::Collision,
                      {MenuSection::Activities, "collision", Tr::tr("&Collision"), Qt::CTRL | Qt::Key_2, false,
                       ToolBarSection::Activities},
                      actions);
    constexpr MenuSection section = MenuSection::ToolOptions;
    menus.add({section, "smaller", Tr::tr("Smaller"), Qt::Key_BracketLeft}, [&] { tools.resize(-1); });
    menus.add({section, "larger", Tr::tr("Larger"), Qt::Key_BracketRight}, [&] { tools.resize(1); });
    menus.add({section, "less", Tr::tr("Softer, or Turn Right"), Qt::Key_BraceLeft}, [&] { tools.adjust(-1); });
    menus.add({section, "more", Tr::tr("Harder, or Turn Left"), Qt::Key_BraceRight}, [&] { tools.adjust(1); });
}

void addShadingActions(Menus& menus, Workspace& workspace)
{
    auto* group = new QActionGroup(&menus);
    const auto add = [&](const char* id, const QString& text, Qt::Key key, Shading shading,
                         const QString& legend = {}) {
        const bool isEveryday = shading < Shading::Normals || shading > Shading::Height;
        QAction* action = menus.add(
            {MenuSection::Shading, id, text, key, false, isEveryday ? ToolBarSection::View : ToolBarSection::None},
            [&workspace, shading, legend] {
                workspace.view.change([&](ViewOptions& options) { options.shading = shading; });
                workspace.notices.tell(legend);
            });
        group->addAction(action)->setCheckable(true);
        action->setChecked(workspace.view->shading == shading);
    };
    add("lit", Tr::tr("&Lit"), Qt::Key_1, Shading::Lit);
    add("albedo", Tr::tr("&Albedo"), Qt::Key_2, Shading::Albedo);
    add("mask", Tr::tr("Active Layer's &Mask"), Qt::Key_3, Shading::Mask,
        Tr::tr("White is the active layer's full weight."));
    add("density", Tr::tr("Texel &Density"), Qt::Key_4, Shading::Density,
        Tr::tr("A square is 64 texels. Green has the project's density, blue less and red more. Grey is not painted."));
    add("faces", Tr::tr("Fa&ces and Pages"), Qt::Key_5, Shading::Faces,
        Tr::tr("Each face has its own colour, a strong one if it is painted. White lines part its pages."));
    add("normals", Tr::tr("&Normals"), Qt::Key_6, Shading::Normals, Tr::tr("Red faces +X, green up and blue +Z."));
    add("roughness", Tr::tr("&Roughness"), Qt::Key_7, Shading::Roughness, Tr::tr("White is matt, and black a mirror."));
    add("heights", Tr::tr("Hei&ght"), Qt::Key_8, Shading::Height,
        Tr::tr("White is high. What has no height map is middle grey."));
}

void addFramingActions(Menus& menus, const Workbench& bench)
{
    menus.add({MenuSection::Framing, "frameObject", Tr::tr("&Frame Under Cursor"), Qt::Key_F}, [bench] {
        if (const std::optional<SurfacePoint> point = bench.tools.pointUnderPointer())
            bench.viewport.frame(bench.workspace.document.level().bounds(point->triangle.surface));
        else
            bench.viewport.frameAll();
    });
    QAction* frameAll =
        menus.add({MenuSection::Framing, "frame", Tr::tr("Frame A&ll"), Qt::Key_Home, false, ToolBarSection::View},
                  [bench] { bench.viewport.frameAll(); });
    QObject::connect(&bench.viewport, &Viewport::menuOpening, frameAll,
                     [frameAll](QMenu* menu) { menu->addAction(frameAll); });
    const auto addView = [&](const char* id, const QString& text, Qt::Key key, glm::dvec3 direction) {
        menus.add(
            {MenuSection::Framing, id, text, Qt::ALT | key}, [bench, direction, name = QString(text).remove(u'&')] {
                bench.viewport.lookAlong(direction);
                bench.workspace.notices.tell(
                    Tr::tr("%1. Choose it again for the opposite side. Orbit to get perspective back.").arg(name));
            });
    };
    addView("topView", Tr::tr("&Top View"), Qt::Key_1, {0, -1, 0});
    addView("frontView", Tr::tr("Fr&ont View"), Qt::Key_2, {0, 0, -1});
    addView("sideView", Tr::tr("Si&de View"), Qt::Key_3, {-1, 0, 0});
    menus.add({MenuSection::Framing, "perspective", Tr::tr("&Perspective"), Qt::ALT | Qt::Key_0}, [bench] {
        bench.viewport.restorePerspective();
        bench.workspace.notices.tell({});
    });
}

void addPictureAction(Menus& menus, const Workbench& bench)
{
    menus.add({MenuSection::Export, "savePicture", Tr::tr("Save &Picture…")}, [bench] {
        const QString path = chooseFileToSave(&bench.window, Tr::tr("Save Picture"), Tr::tr("PNG image (*.png)"),
                                              Tr::tr("picture") + ".png", ".png");
        if (path.isEmpty())
            return;
        const ColorBitmap picture = toBitmap(bench.viewport.grab().toImage());
        runJob(&bench.window, Tr::tr("Exporting…"), Tr::tr("The file could not be written."),
               [&, project = bench.workspace.document.project()](const Progress&) {
                   refuseToReplace(sourceFilesOf(project), path);
                   writeFile(path, {encodePng(picture, PngChannels::Rgb)});
               });
    });
}

void addHelpActions(Menus& menus, QWidget& window)
{
    menus.add({MenuSection::Help, "shortcuts", Tr::tr("&Shortcuts"), Qt::Key_F1}, [&] { showShortcuts(window); });
    menus.add({MenuSection::Help, "log", Tr::tr("Open the &Log")},
              [] { QDesktopServices::openUrl(QUrl::fromLocalFile(logFilePath())); });
    menus.add({MenuSection::Help, "about", Tr::tr("&About Daub")}, [&] {
        QMessageBox::about(&window, Tr::tr("About Daub"),
                           Tr::tr("Daub %1\nPaints splat layers and decals on game levels.").arg(version()));
    });
}

} // namespace daub
