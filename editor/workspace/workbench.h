#pragma once

#include "core/document/reimport/reimport.h"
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
    Export,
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
    QString id; ///< The action's object name, and the name of its icon if it has one.
    QString text;
    QKeySequence shortcut;
    bool needsLevel = false;
    ToolBarSection toolBar = ToolBarSection::None;
    std::optional<Activity> toolBarActivity; ///< If set, the tool bar shows the action only in this activity.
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
    /// Takes ownership of `content`, and returns the panel, which can be raised, shown and hidden. Panels at the bottom
    /// start hidden. With no `activity`, the panel shows in every activity.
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

    /// The project as it is saved, with its Outlook. The camera, the light, the scope and the active tool are read from
    /// their owners now, and are kept nowhere else.
    Project snapshot() const;
};

} // namespace daub
