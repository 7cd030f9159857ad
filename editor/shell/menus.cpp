#include "editor/shell/menus.h"

#include "core/base/version.h"
#include "editor/collision/voxel_files.h"
#include "editor/collision/walk_mode.h"
#include "editor/files/backups_menu.h"
#include "editor/files/recent_files.h"
#include "editor/painting/project_settings_dialog.h"
#include "editor/shell/app_dialogs.h"
#include "widgets/viewport/viewport.h"

#include <QActionGroup>
#include <QFile>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>

namespace daub {

namespace {

void addLabelled(QToolBar& bar, QAction* action)
{
    bar.addAction(action);
    qobject_cast<QToolButton*>(bar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace

Actions::Actions(QMainWindow& window, Workspace& workspace, ProjectFiles& files, Reimporter& reimporter,
                 Viewport& viewport, ToolBox& tools, WalkMode& walk)
    : QObject(&window), m_window(window), m_workspace(workspace), m_bar(window.addToolBar(tr("Tool Bar")))
{
    m_bar->setObjectName("toolBar");
    m_bar->setMovable(false);
    m_bar->setIconSize({22, 22});
    addFileMenu(files, reimporter);
    addEditMenu();
    addToolsMenu(tools);
    addViewMenu(viewport, walk);
    addHelpMenu();
    m_bar->addSeparator();
    addLabelled(*m_bar, findChild<QAction*>("export"));
}

QAction* Actions::add(QMenu* menu, const QString& id, const QString& text, const QKeySequence& shortcut,
                      const std::function<void()>& run)
{
    auto* action = new QAction(text, this);
    action->setObjectName(id);
    action->setShortcut(shortcut);
    if (QFile::exists(":/resources/icons/" + id + ".svg"))
        action->setIcon(themeIcon(id));
    action->setIconText(action->iconText().remove(u'…'));
    if (!shortcut.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), shortcut.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, run);
    menu->addAction(action);
    return action;
}

QAction* Actions::needingLevel(QAction* action)
{
    const Document& document = m_workspace.document();
    action->setEnabled(document.hasLevel());
    for (const auto signal : {&Document::wasReset, &Document::levelChanged})
        connect(&document, signal, action, [action, &document] { action->setEnabled(document.hasLevel()); });
    return action;
}

void Actions::addFileMenu(ProjectFiles& files, Reimporter& reimporter)
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    add(menu, "new", tr("&New"), QKeySequence::New, [&] { files.startEmpty(); });
    m_bar->addAction(add(menu, "open", tr("&Open…"), QKeySequence::Open, [&] { files.chooseAndOpen(); }));
    auto* recent = new RecentFilesMenu(menu);
    connect(recent, &RecentFilesMenu::chosen, &files, &ProjectFiles::open);
    menu->addMenu(recent);
    menu->addMenu(new BackupsMenu(files, menu));
    add(menu, "openSample", tr("Open Sa&mple"), {}, [&] { files.openSample(); });
    menu->addSeparator();
    needingLevel(add(menu, "reimport", tr("Re&import Level"), Qt::CTRL | Qt::Key_R, [&] { reimporter.reimport(); }));
    needingLevel(add(menu, "reimportFrom", tr("Reimport &From…"), {}, [&] { reimporter.reimportFromOtherFile(); }));
    needingLevel(
        add(menu, "locateTextures", tr("&Locate Missing Textures…"), {}, [&] { reimporter.locateTextures(); }));
    menu->addSeparator();
    m_bar->addAction(add(menu, "save", tr("&Save"), QKeySequence::Save, [&] { files.save(); }));
    add(menu, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [&] { files.saveAs(); });
    needingLevel(add(menu, "export", tr("&Export…"), Qt::CTRL | Qt::Key_E, [&] { files.exportLevel(); }));
    needingLevel(add(menu, "buildVoxels", tr("&Build Voxels…"), {}, [this] { buildVoxels(m_workspace, m_window); }));
    menu->addSeparator();
    add(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { m_window.close(); });
}

void Actions::addEditMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    History& history = m_workspace.document().history();
    QAction* undo = add(menu, "undo", tr("&Undo"), QKeySequence::Undo, [&] { history.undo(); });
    QAction* redo = add(menu, "redo", tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, [&] { history.redo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    const auto refresh = [undo, redo, &history] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(tr("&Undo %1").arg(history.undoText()).trimmed());
        redo->setText(tr("&Redo %1").arg(history.redoText()).trimmed());
    };
    connect(&history, &History::changed, this, refresh);
    refresh();
    m_bar->addSeparator();
    m_bar->addActions({undo, redo});

    menu->addSeparator();
    needingLevel(add(menu, "projectSettings", tr("Project &Settings…"), {}, [this] {
        ProjectSettingsDialog dialog(m_workspace.paint().settings, &m_window);
        if (dialog.exec() == QDialog::Accepted && dialog.settings() != m_workspace.paint().settings)
            m_workspace.document().edit(tr("Project Settings"), {.settings = dialog.settings()});
    }));
    add(menu, "preferences", tr("&Preferences…"), Qt::CTRL | Qt::Key_Comma, [this] {
        if (editPreferences(m_window))
            Q_EMIT preferencesChanged();
    });
}

void Actions::addToolsMenu(ToolBox& tools)
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Tools"));
    auto* group = new QActionGroup(this);
    m_bar->addSeparator();
    for (std::size_t index = 0; index < tools.tools().size(); ++index) {
        const ToolInfo info = tools.tools()[index]->info();
        QAction* action =
            group->addAction(add(menu, info.id, info.name, info.shortcut, [&tools, index] { tools.activate(index); }));
        action->setCheckable(true);
        info.actsOnce ? m_bar->addAction(action) : addLabelled(*m_bar, action);
    }
    connect(&tools, &ToolBox::activated, group,
            [group](std::size_t index) { group->actions().at(qsizetype(index))->setChecked(true); });
    menu->addSeparator();
    QAction* lines = add(menu, "straightLines", tr("Straight Lines"), Qt::Key_L, [this] {
        m_workspace.changeSettings([](ToolSettings& settings) { settings.drawsLines = !settings.drawsLines; });
    });
    lines->setCheckable(true);
    connect(&m_workspace, &Workspace::settingsChanged, lines,
            [this, lines] { lines->setChecked(m_workspace.settings().drawsLines); });
    add(menu, "smaller", tr("Smaller"), Qt::Key_BracketLeft, [&] { tools.resize(-1); });
    add(menu, "larger", tr("Larger"), Qt::Key_BracketRight, [&] { tools.resize(1); });
    add(menu, "less", tr("Softer, or Turn Right"), Qt::Key_BraceLeft, [&] { tools.adjust(-1); });
    add(menu, "more", tr("Harder, or Turn Left"), Qt::Key_BraceRight, [&] { tools.adjust(1); });
}

void Actions::addViewMenu(Viewport& viewport, WalkMode& walk)
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_bar->addWidget(gap);

    auto* group = new QActionGroup(this);
    const auto addShading = [&](const char* id, const QString& text, Qt::Key key, Shading shading,
                                const QString& legend = {}) {
        QAction* action = group->addAction(add(menu, id, text, key, [this, shading, legend] {
            m_workspace.changeLook([&](Look& look) { look.shading = shading; });
            Q_EMIT m_workspace.noticed(legend);
        }));
        action->setCheckable(true);
        action->setChecked(m_workspace.look().shading == shading);
        m_bar->addAction(action);
    };
    addShading("lit", tr("&Lit"), Qt::Key_1, Shading::Lit);
    addShading("albedo", tr("&Albedo"), Qt::Key_2, Shading::Albedo);
    addShading("mask", tr("Active Layer's &Mask"), Qt::Key_3, Shading::Mask,
               tr("White is the active layer's full weight."));
    addShading(
        "density", tr("Texel &Density"), Qt::Key_4, Shading::Density,
        tr("A square is 64 texels. Green has the project's density, blue less and red more. Grey is not painted."));
    addShading("faces", tr("Fa&ces and Pages"), Qt::Key_5, Shading::Faces,
               tr("Each face has its own colour, a strong one if it is painted. White lines part its pages."));
    menu->addSeparator();
    addHidingActions(menu, viewport);
    menu->addSeparator();
    addVoxelActions(menu, walk);
    menu->addSeparator();
    add(menu, "frameObject", tr("&Frame Under Cursor"), Qt::Key_F, [&] { viewport.frameUnderPointer(); });
    m_bar->addAction(add(menu, "frame", tr("Frame A&ll"), Qt::Key_Home, [&] { viewport.frameAll(); }));
    menu->addSeparator();
    m_panels = menu->addMenu(tr("&Panels"));
}

void Actions::addHidingActions(QMenu* menu, Viewport& viewport)
{
    const auto withObjectUnderPointer = [this, &viewport](const std::function<void(std::set<SurfaceId>)>& act) {
        if (const std::optional<SurfacePoint> point = viewport.pointUnderPointer())
            act(objectOf(m_workspace.document().level(), point->triangle.surface));
        else
            Q_EMIT m_workspace.noticed(tr("Point at an object and press the key, or use the objects panel."));
    };
    needingLevel(add(menu, "hideObject", tr("&Hide Under Cursor"), Qt::Key_H, [this, withObjectUnderPointer] {
        withObjectUnderPointer([this](const std::set<SurfaceId>& object) { m_workspace.setHidden(object, true); });
    }));
    needingLevel(
        add(menu, "isolateObject", tr("&Isolate Under Cursor"), Qt::SHIFT | Qt::Key_H, [this, withObjectUnderPointer] {
            withObjectUnderPointer([this](const std::set<SurfaceId>& object) { m_workspace.isolate(object); });
        }));
    needingLevel(add(menu, "showAll", tr("&Show All"), Qt::CTRL | Qt::Key_H, [this] {
        m_workspace.showAll();
        m_workspace.changeLook([](Look& look) { look.scope.visibility.cutHeight.reset(); });
    }));
}

void Actions::addVoxelActions(QMenu* menu, WalkMode& walk)
{
    QAction* voxels = add(menu, "voxels", tr("&Voxels"), Qt::Key_V, [this] {
        m_workspace.changeLook([](Look& look) { look.voxels.isVisible = !look.voxels.isVisible; });
    });
    QAction* walking = add(menu, "walk", tr("&Walk"), Qt::Key_F5, [&walk] { walk.toggle(); });
    voxels->setCheckable(true);
    walking->setCheckable(true);
    const auto refresh = [this, voxels, walking, &walk] {
        voxels->setEnabled(m_workspace.collision().hasVoxels());
        voxels->setChecked(voxels->isEnabled() && m_workspace.look().voxels.isVisible);
        walking->setEnabled(voxels->isEnabled());
        walking->setChecked(walk.isWalking());
    };
    connect(&m_workspace, &Workspace::lookChanged, voxels, refresh);
    connect(&m_workspace, &Workspace::collisionChanged, voxels, refresh);
    connect(&walk, &WalkMode::changed, voxels, refresh);
    refresh();
    m_bar->addAction(voxels);
}

void Actions::addHelpMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    add(menu, "shortcuts", tr("&Shortcuts"), Qt::Key_F1, [this] { showShortcuts(m_window); });
    add(menu, "about", tr("&About Daub"), {}, [this] {
        QMessageBox::about(&m_window, tr("About Daub"),
                           tr("Daub %1\nPaints splat layers and decals on game levels.").arg(version()));
    });
}

} // namespace daub
