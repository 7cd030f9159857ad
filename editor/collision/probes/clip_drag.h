#pragma once

#include "editor/collision/common/collision_state.h"
#include "editor/workspace/tool.h"

namespace daub {

/// Slides a side of the voxels' clipping box along its axis. Sides are numbered as for clipHandle.
std::unique_ptr<Drag> makeClipDrag(CollisionState& state, int side);

} // namespace daub
