#pragma once

#include "core/collision/voxels/cells.h"
#include "core/collision/voxels/octree.h"

namespace daub {

/// A cube of 2^level blocks, aligned to its size, whose blocks all have one mask.
struct BlockRegion {
    BlockMask mask = 0;
    int level = 0;
};

/// The log2 side, 0 to 2, of the largest aligned empty cube around `place` in `mask`. `place` itself must be empty.
inline int emptyLevel(BlockMask mask, glm::ivec3 place)
{
    constexpr BlockMask firstEighth = 0x330033;
    return int((mask & firstEighth * bitOf(place & 2)) == 0) + int(mask == 0);
}

/// Looks up an octree's blocks with few memory reads: in a table of cells, then down a tree of 4 × 4 × 4 branches.
class BlockIndex {
public:
    BlockIndex() = default;
    /// Indexes the first `blocks` of `tree` along each axis. The tree must pass checkOctree, and its root span them.
    BlockIndex(const Octree& tree, glm::ivec3 blocks);

    /// A uniform cube of blocks around `block`, which must lie within the indexed blocks.
    BlockRegion regionAt(glm::ivec3 block) const;
    std::size_t memoryBytes() const;

private:
    /// A node with 64 children, numbered like a block's voxels. Only the mixed children are stored, in that order.
    struct Branch {
        BlockMask mixed = 0;
        BlockMask solid = 0;
        std::uint32_t first = 0; ///< The first child's index: in m_masks at the lowest level, otherwise in m_branches.
    };
    struct Cursor;

    Branch branchAt(const Octree& tree, const Cursor& cursor, int level);

    Cells m_cells{{}, 0}; ///< Measured in cubes of 4 × 4 × 4 blocks, so that each cell has a branch.
    std::vector<std::uint32_t> m_branchOfCell;
    std::vector<Branch> m_branches;
    std::vector<BlockMask> m_masks;
};

inline BlockRegion BlockIndex::regionAt(glm::ivec3 block) const
{
    std::uint32_t index = m_branchOfCell[m_cells.indexOver(block >> 2)];
    for (int level = m_cells.level; level >= 0; level -= 2) {
        const Branch& branch = m_branches[index];
        const BlockMask bit = bitOf(block >> level);
        if ((branch.solid & bit) != 0)
            return {fullBlock, level};
        if ((branch.mixed & bit) == 0)
            return {0, level + emptyLevel(branch.mixed | branch.solid, block >> level)};
        index = branch.first + std::popcount(branch.mixed & (bit - 1));
    }
    return {m_masks[index], 0};
}

} // namespace daub
