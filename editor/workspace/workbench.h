#pragma once

#include "core/document/reimport.h"
#include "editor/workspace/tool_box.h"
#include "widgets/controls/banner.h"
#include "widgets/viewport/viewport.h"

#include <QAction>
#include <QMenu>

namespace daub {

/// A part of a menu, between two separators. Its entries come in the order that they are added.
enum class MenuSection {
    Open,
    Reimport,
    Save,
    Undo,
    Settings,
    Activities,
    Tools,
    ToolOptions,
    Shading,
    Hiding,
    Overlays,
    Framing,
    Help
};
enum class ToolBarSection { None, Files, Undo, Activities, Tools, View, Export };

struct ActionInfo {
    MenuSection section;
    QString id; ///< Its object name, and that of its icon if there is one.
    QString text;
    QKeySequence shortcut;
    bool needsLevel = false;
    ToolBarSection toolBar = ToolBarSection::None;
    std::optional<Activity> toolBarActivity; ///< The only one in which the tool bar has it.
};

class ActionHost {
public:
    virtual ~ActionHost() = default;
    virtual QAction* add(const ActionInfo& info, const std::function<void()>& run) = 0;
    virtual void addSubmenu(MenuSection section, QMenu* menu) = 0;
};

class PanelHost {
public:
    virtual ~PanelHost() = default;
    /// Takes `content` over. Returns the panel, which can be raised, shown and hidden. Those at the bottom start
    /// hidden. With no `activity` it shows in all of them.
    virtual QWidget* add(const char* id, const QString& title, Qt::DockWidgetArea area, QWidget* content,
                         std::optional<Activity> activity = {}) = 0;
};

/// All that a feature is given to plug itself into.
struct Workbench {
    Workspace& workspace;
    ToolBox& tools;
    Viewport& viewport;
    QWidget& window;
    Banner& banner;
    ActionHost& actions;
    PanelHost& panels;
};

} // namespace daub
