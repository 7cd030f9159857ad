#pragma once

#include "core/voxel/voxel_occupancy.h"

namespace daub {

/// Solid voxels that hang together by their faces, and touch no others that way.
struct Island {
    static constexpr std::size_t maxBlocks = 1 << 14;

    std::vector<std::pair<glm::ivec3, BlockMask>> blocks;
    Box3 bounds; ///< In grid space.
};

/// None if `voxel` is empty, or belongs to the ground: to more than Island::maxBlocks, or to something that spans more
/// than half of the grid along two axes.
std::optional<Island> islandAt(const VoxelOccupancy& voxels, glm::ivec3 voxel);
/// As if the grid were only `gridSize` voxels large.
std::optional<Island> islandAt(const VoxelOccupancy& voxels, glm::ivec3 voxel, glm::ivec3 gridSize);

} // namespace daub
