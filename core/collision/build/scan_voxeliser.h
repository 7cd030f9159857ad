#pragma once

#include "core/base/progress.h"
#include "core/collision/build/scan_recipe.h"
#include "core/collision/scan/scan.h"

namespace daub {

/// A splat with a larger standard deviation is sky or haze, and makes no voxels.
inline constexpr double largestSolidSplatMetres = 1;

/// The box in the world around the part of the scan where its splats are dense.
Box3 densePartOf(const Scan& scan, const VoxelPlacement& placement);

/// Throws if no voxel is solid, or the format cannot hold them.
VoxelFile voxelise(const Scan& scan, const ScanRecipe& recipe, const Progress& progress = {});

} // namespace daub
