#pragma once

#include "editor/collision/common/collision_state.h"

namespace daub {

/// Fills and carves the voxels, and changes earlier edits.
std::unique_ptr<Tool> makeRepairTool(CollisionState& state);

} // namespace daub
