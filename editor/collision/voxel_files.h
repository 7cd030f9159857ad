#pragma once

#include "editor/workspace/workspace.h"

class QWidget;

namespace daub {

// Each asks the user what it needs to, shows what goes wrong, and is one step of the history.

/// Null voxels if it fails.
VoxelFile readVoxels(QWidget& window, const QString& path);

/// Gives the project the voxels of a file, and shows them.
bool openVoxels(Workspace& workspace, QWidget& window, const QString& path);
void chooseAndOpenVoxels(Workspace& workspace, QWidget& window);

/// Voxelises the level, and writes the result to a file.
void buildVoxels(Workspace& workspace, QWidget& window);

} // namespace daub
