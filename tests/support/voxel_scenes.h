#pragma once

#include "core/voxel/collision.h"

#include <functional>

namespace daub {

/// A grid from the origin, whose voxels are solid where `isSolid` says so.
VoxelFile voxelsWhere(glm::ivec3 blocks, double voxelSize, const std::function<bool(glm::ivec3)>& isSolid);

/// 4 × 2 × 4 m of 0.25 m voxels: a floor up to 0.5 m, and on it a block from (2, 0.5, 0) to (4, 1.5, 2).
VoxelFile floorWithBlock();

} // namespace daub
