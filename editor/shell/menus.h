#pragma once

#include "editor/files/project_files.h"
#include "editor/files/reimporter.h"
#include "editor/workspace/tool_box.h"

class QAction;
class QMainWindow;
class QMenu;
class QToolBar;

namespace daub {

class WalkMode;

/// Fills a window's menu bar and tool bar, and keeps each action's state true.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(QMainWindow& window, Workspace& workspace, ProjectFiles& files, Reimporter& reimporter, Viewport& viewport,
            ToolBox& tools, WalkMode& walk);

    /// Where the actions that show and hide panels go.
    QMenu& panelsMenu() const { return *m_panels; }

Q_SIGNALS:
    void preferencesChanged();

private:
    /// `id` is the action's object name, and names its icon if there is one.
    QAction* add(QMenu* menu, const QString& id, const QString& text, const QKeySequence& shortcut,
                 const std::function<void()>& run);
    /// Enables `action` only while a level is open.
    QAction* needingLevel(QAction* action);
    void addFileMenu(ProjectFiles& files, Reimporter& reimporter);
    void addEditMenu();
    void addToolsMenu(ToolBox& tools);
    void addViewMenu(Viewport& viewport, WalkMode& walk);
    void addVoxelActions(QMenu* menu, WalkMode& walk);
    void addHidingActions(QMenu* menu, Viewport& viewport);
    void addHelpMenu();

    QMainWindow& m_window;
    Workspace& m_workspace;
    QToolBar* m_bar;
    QMenu* m_panels = nullptr;
};

} // namespace daub
