#pragma once

#include "editor/files/reimporter.h"
#include "editor/workspace/tool_box.h"

class QMainWindow;
class QMenu;

namespace daub {

class Auditor;
class WalkMode;

/// Puts the panels around a window's viewport, and an entry for each in `menu`.
void addDocks(QMainWindow& window, QMenu& menu, Workspace& workspace, Viewport& viewport, ToolBox& tools,
              Reimporter& reimporter, Auditor& auditor, WalkMode& walk);

} // namespace daub
