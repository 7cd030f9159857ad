#pragma once

#include "editor/shell/menus.h"

namespace daub {

// The actions that belong to no feature.

void addUndoActions(Menus& menus, History& history);
/// Adds an action for each tool, and the actions that resize and adjust the active tool.
void addToolActions(Menus& menus, ToolBox& tools);
void addShadingActions(Menus& menus, Workspace& workspace);
void addFramingActions(Menus& menus, const Workbench& bench);
/// Adds the action that saves what the view shows, with its markers.
void addPictureAction(Menus& menus, const Workbench& bench);
void addHelpActions(Menus& menus, QWidget& window);

} // namespace daub
