#pragma once

#include "core/collision/voxels/octree.h"

#include <functional>

namespace daub {

/// Calls `visit` for each block of a grid that a triangle touches, with the voxels that it touches there. The corners
/// are in grid space.
void forEachBlockTouched(const Triangle3& corners, glm::ivec3 gridBlocks,
                         const std::function<void(glm::ivec3, BlockMask)>& visit);

} // namespace daub
