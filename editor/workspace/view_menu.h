#pragma once

#include "editor/workspace/workbench.h"

namespace daub {

/// Adds a group of entries to the view's context menu, whenever that opens on a point of the level.
void offerOnLevel(const Workbench& bench, const std::function<void(QMenu&, const SurfacePoint&)>& addEntries);

/// A name as it can stand in a menu entry: short, on one line, and with no accelerator.
QString nameInMenu(const QString& name);

} // namespace daub
