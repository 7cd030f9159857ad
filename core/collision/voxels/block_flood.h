#pragma once

#include "core/collision/voxels/octree.h"

#include <deque>

namespace daub {

/// The voxels of `open` that are joined to `seeds` by their faces, within the block.
inline BlockMask floodBlock(BlockMask seeds, BlockMask open)
{
    for (BlockMask before = 0; seeds != before;) {
        before = seeds;
        for (int axis = 0; axis < 3; ++axis)
            seeds |= (neighboursOf(seeds, 0, axis, 1) | neighboursOf(seeds, 0, axis, -1)) & open;
    }
    return seeds;
}

/// Floods from a voxel through the faces of the voxels in `openIn(block)`. `take(block, mask)` gets what is reached,
/// must take that out of what is open, and returns whether to go on.
template <class OpenIn, class Take>
void floodVoxels(glm::ivec3 voxel, const OpenIn& openIn, const Take& take)
{
    for (std::deque pending{std::pair(voxel >> 2, bitOf(voxel))}; !pending.empty(); pending.pop_front()) {
        const auto [block, seeds] = pending.front();
        const BlockMask open = openIn(block);
        const BlockMask reached = floodBlock(seeds & open, open);
        if (reached == 0)
            continue;
        if (!take(block, reached))
            return;
        for (int axis = 0; axis < 3; ++axis) {
            for (const int side : {-1, 1}) {
                const glm::ivec3 next = block + stepAlong(axis, side);
                if (const BlockMask touched = neighboursOf(0, reached, axis, -side) & openIn(next); touched != 0)
                    pending.emplace_back(next, touched);
            }
        }
    }
}

} // namespace daub
