#pragma once

#include "editor/shell/menus.h"

namespace daub {

// The actions that belong to no feature.

void addUndoActions(Menus& menus, History& history);
/// One for each tool, and those that size and adjust whichever is active.
void addToolActions(Menus& menus, ToolBox& tools);
void addShadingActions(Menus& menus, Workspace& workspace);
void addFramingActions(Menus& menus, const Workbench& bench);
void addHelpActions(Menus& menus, QWidget& window);

} // namespace daub
