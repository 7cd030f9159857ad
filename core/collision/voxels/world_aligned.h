#pragma once

#include "core/collision/voxels/placed_voxels.h"

namespace daub {

/// The voxels in a grid of the world's space. Quarter turns keep every voxel. Under any other rotation they are
/// resampled at the centres of the new grid.
VoxelsPtr alignedWithWorld(const PlacedVoxels& placed);

} // namespace daub
