#pragma once

#include "core/gltf/mesh.h"
#include "core/voxel/voxel_occupancy.h"

namespace daub {

/// The faces between solid and empty voxels, joined into rectangles, in grid space. It has only positions.
Mesh surfaceOf(const VoxelOccupancy& voxels);

} // namespace daub
