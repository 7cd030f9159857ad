#pragma once

#include "core/voxel/cells.h"
#include "core/voxel/octree.h"

namespace daub {

/// A cube of 2^level blocks, aligned to its size, whose blocks all have one mask.
struct BlockRegion {
    BlockMask mask = 0;
    int level = 0;
};

/// The level, 0 to 2, of the largest aligned cube around `place` that is empty in `mask`. `place` itself must be.
inline int emptyLevel(BlockMask mask, glm::ivec3 place)
{
    constexpr BlockMask firstEighth = 0x330033;
    return int((mask & firstEighth * bitOf(place & 2)) == 0) + int(mask == 0);
}

/// Finds an octree's blocks with few reads of memory: from a table of cells, down branches of 4 × 4 × 4.
class BlockIndex {
public:
    BlockIndex() = default;
    /// Of the part of a sound `tree` that lies within `blocks`, which its root must span.
    BlockIndex(const Octree& tree, glm::ivec3 blocks);

    /// `block` must lie within those of the index.
    BlockRegion regionAt(glm::ivec3 block) const;
    std::size_t memoryBytes() const;

private:
    /// Its children are numbered as a block's voxels are. Only the mixed ones are stored, in that order.
    struct Branch {
        BlockMask mixed = 0;
        BlockMask solid = 0;
        std::uint32_t first = 0; ///< In m_masks at the lowest level, and otherwise in m_branches.
    };
    struct Cursor;

    Branch branchAt(const Octree& tree, const Cursor& cursor, int level);

    Cells m_cells{{}, 0}; ///< They count cubes of 4 × 4 × 4 blocks, so that each has a branch.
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
