#include "core/collision/edits/islands.h"

#include <unordered_map>

namespace daub {
namespace {

/// The voxels of `solid` that are joined to `seeds` within the block.
BlockMask floodBlock(BlockMask seeds, BlockMask solid)
{
    for (BlockMask before = 0; seeds != before;) {
        before = seeds;
        for (int axis = 0; axis < 3; ++axis)
            seeds |= (neighboursOf(seeds, 0, axis, 1) | neighboursOf(seeds, 0, axis, -1)) & solid;
    }
    return seeds;
}

} // namespace

std::optional<Island> islandAt(const VoxelOccupancy& voxels, glm::ivec3 voxel)
{
    return islandAt(voxels, voxel, voxels.gridSize());
}

std::optional<Island> islandAt(const VoxelOccupancy& voxels, glm::ivec3 voxel, glm::ivec3 gridSize)
{
    if (!voxels.isVoxelSolid(voxel))
        return {};
    Island island;
    std::unordered_map<std::uint64_t, std::size_t> indexOfBlock;
    for (std::vector pending{std::pair(voxel >> 2, bitOf(voxel))}; !pending.empty();) {
        const auto [block, seeds] = pending.back();
        pending.pop_back();
        const auto [entry, isNew] = indexOfBlock.try_emplace(keyOf(block), island.blocks.size());
        if (isNew)
            island.blocks.emplace_back(block, 0);
        if (island.blocks.size() > Island::maxBlocks)
            return {};
        BlockMask& found = island.blocks[entry->second].second;
        if ((seeds & ~found) == 0)
            continue;
        const BlockMask added = floodBlock(seeds, voxels.readBlock(block)) & ~found;
        found |= added;
        for (int axis = 0; axis < 3; ++axis) {
            for (const int side : {-1, 1}) {
                const glm::ivec3 next = block + stepAlong(axis, side);
                if (const BlockMask touched = neighboursOf(0, added, axis, -side) & voxels.readBlock(next);
                    touched != 0)
                    pending.emplace_back(next, touched);
            }
        }
    }
    for (const auto& [block, mask] : island.blocks)
        island.bounds.add(boundsOfBits(block, mask));
    const glm::ivec3 isWide = glm::greaterThan(2.0 * island.bounds.size(), glm::dvec3(gridSize));
    return isWide.x + isWide.y + isWide.z < 2 ? std::optional(std::move(island)) : std::nullopt;
}

} // namespace daub
