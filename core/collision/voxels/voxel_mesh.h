#pragma once

#include "core/base/progress.h"
#include "core/collision/voxels/voxel_occupancy.h"
#include "core/gltf/mesh.h"

namespace daub {

/// The surface between solid and empty voxels, smoothed and simplified by about a voxel at most, in grid space. It has
/// only positions.
Mesh surfaceOf(const VoxelOccupancy& voxels, const Progress& progress = {});

} // namespace daub
