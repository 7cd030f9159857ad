#pragma once

#include "core/collision/voxels/voxel_occupancy.h"

namespace daub {

/// A connected component of solid voxels, joined by their faces.
struct Island {
    static constexpr std::size_t maxBlocks = 1 << 14;

    std::vector<std::pair<glm::ivec3, BlockMask>> blocks;
    Box3 bounds; ///< The bounding box, in voxels from the grid's corner.
};

/// The island that holds `voxel`. None if the voxel is empty, or is part of the ground: a component that has more than
/// Island::maxBlocks blocks, or spans more than half of the grid along two axes.
std::optional<Island> islandAt(const VoxelOccupancy& voxels, glm::ivec3 voxel);
/// Like islandAt above, but tests for the ground as if the grid's size were `gridSize` voxels.
std::optional<Island> islandAt(const VoxelOccupancy& voxels, glm::ivec3 voxel, glm::ivec3 gridSize);

} // namespace daub
