#include "core/collision/edits/islands.h"

#include "core/collision/voxels/block_flood.h"
#include "core/collision/voxels/block_map.h"

namespace daub {

std::optional<Island> islandAt(const VoxelOccupancy& voxels, glm::ivec3 voxel)
{
    return islandAt(voxels, voxel, voxels.gridSize());
}

std::optional<Island> islandAt(const VoxelOccupancy& voxels, glm::ivec3 voxel, glm::ivec3 gridSize)
{
    if (!voxels.isVoxelSolid(voxel))
        return {};
    BlockMap found;
    floodVoxels(
        voxel, [&](glm::ivec3 block) { return voxels.readBlock(block) & ~maskAt(found, block); },
        [&](glm::ivec3 block, BlockMask reached) {
            found[block] |= reached;
            return found.size() <= Island::maxBlocks;
        });
    if (found.size() > Island::maxBlocks)
        return {};
    Island island{{found.begin(), found.end()}};
    for (const auto& [block, mask] : island.blocks)
        island.bounds.add(boundsOfBits(block, mask));
    const glm::ivec3 isWide = glm::greaterThan(2.0 * island.bounds.size(), glm::dvec3(gridSize));
    return isWide.x + isWide.y + isWide.z < 2 ? std::optional(std::move(island)) : std::nullopt;
}

} // namespace daub
