#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"
#include "core/voxel/voxel_file.h"

namespace daub {

inline constexpr double defaultVoxelSize = 0.05;

/// Makes every voxel that a triangle of the level's colliders touches solid. Throws, with a size that would do, if the
/// format cannot hold the result.
VoxelFile voxelise(const Level& level, double voxelSize, const Progress& progress = {},
                   const std::set<SurfaceId>& leftOut = {});

} // namespace daub
