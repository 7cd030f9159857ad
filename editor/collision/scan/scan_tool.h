#pragma once

#include "editor/collision/scan/scan_builder.h"

namespace daub {

class Viewport;

/// Levels, scales and crops the scan, and holds the settings of the voxels that are built from it.
std::unique_ptr<Tool> makeScanTool(CollisionState& state, ScanBuilder& builder, Viewport& viewport);

} // namespace daub
