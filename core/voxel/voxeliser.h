#pragma once

#include "core/base/progress.h"
#include "core/voxel/voxel_file.h"

namespace daub {

class Level;

inline constexpr double defaultVoxelSize = 0.05;

/// Makes every voxel that one of the level's triangles touches solid. Throws, with a size that would do, if the
/// format cannot hold the result.
VoxelFile voxelise(const Level& level, double voxelSize, const Progress& progress = {});

} // namespace daub
