#pragma once

#include "core/base/progress.h"
#include "core/collision/build/scan_recipe.h"
#include "core/level/level.h"

namespace daub {

/// Makes every voxel solid that a triangle of the level's colliders touches. `voxelSize` is in metres. If the format
/// cannot hold the result, throws an Error that suggests a size that would fit.
VoxelFile voxelise(const Level& level, double voxelSize, const Progress& progress = {},
                   const std::set<SurfaceId>& leftOut = {});

} // namespace daub
