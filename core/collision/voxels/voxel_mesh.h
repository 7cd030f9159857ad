#pragma once

#include "core/collision/voxels/voxel_occupancy.h"
#include "core/gltf/mesh.h"

namespace daub {

/// The faces between solid and empty voxels, joined into rectangles, in grid space. It has only positions.
Mesh surfaceOf(const VoxelOccupancy& voxels);

} // namespace daub
