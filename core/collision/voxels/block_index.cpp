#include "core/collision/voxels/block_index.h"

#include <array>
#include <optional>

namespace daub {

/// A node of the octree, which spans 2^level blocks.
struct BlockIndex::Cursor {
    OctreeNode node;
    int level = 0;

    /// The child in `octant`, or none if it is empty. A root no larger than `childLevel` is its own first child.
    std::optional<Cursor> child(const Octree& tree, int octant, int childLevel) const
    {
        if (level <= childLevel)
            return octant == 0 ? std::optional(*this) : std::nullopt;
        if (!node.hasChild(octant))
            return {};
        return Cursor{node.isSolid() ? node : tree.nodes[node.child(octant)], childLevel};
    }
};

// Every cell initially points to branch 0, which is empty.
BlockIndex::BlockIndex(const Octree& tree, glm::ivec3 blocks)
    : m_cells((blocks + 3) / 4, 1 << 17, 2), m_branchOfCell(m_cells.count()), m_branches(1)
{
    if (tree.nodes.empty())
        return;

    const int cellLevel = m_cells.level + 2;
    for (int index = 0; index < m_cells.count(); ++index) {
        const glm::ivec3 cell = m_cells.cellAt(index);
        std::optional cursor = Cursor{tree.nodes[0], tree.depth};
        for (int level = tree.depth - 1; cursor && level >= cellLevel; --level) {
            const glm::ivec3 half = cell >> (level - cellLevel) & 1;
            cursor = cursor->child(tree, half.x | half.y << 1 | half.z << 2, level);
        }
        if (cursor) {
            const Branch branch = branchAt(tree, *cursor, cellLevel);
            m_branchOfCell[index] = std::uint32_t(m_branches.size());
            m_branches.push_back(branch);
        }
    }
}

std::size_t BlockIndex::memoryBytes() const
{
    return m_branchOfCell.size() * sizeof(std::uint32_t) + m_branches.size() * sizeof(Branch) +
           m_masks.size() * sizeof(BlockMask);
}

/// Builds the branch for `cursor`, and stores all its descendants.
BlockIndex::Branch BlockIndex::branchAt(const Octree& tree, const Cursor& cursor, int level)
{
    Branch branch{.first = std::uint32_t(level == 2 ? m_masks.size() : m_branches.size())};
    std::array<Cursor, 64> children;
    for (int outer = 0; outer < 8; ++outer) {
        const std::optional<Cursor> half = cursor.child(tree, outer, level - 1);
        for (int inner = 0; half && inner < 8; ++inner) {
            if (const std::optional<Cursor> quarter = half->child(tree, inner, level - 2)) {
                const BlockMask bit = bitOf(2 * octantOffset(outer) + octantOffset(inner));
                (quarter->node.isSolid() ? branch.solid : branch.mixed) |= bit;
                children.at(std::countr_zero(bit)) = *quarter;
            }
        }
    }

    if (level > 2)
        m_branches.resize(m_branches.size() + std::popcount(branch.mixed));
    std::uint32_t next = branch.first;
    for (BlockMask rest = branch.mixed; rest != 0; rest &= rest - 1) {
        const Cursor& child = children.at(std::countr_zero(rest));
        if (level == 2)
            m_masks.push_back(tree.mixedBlocks[child.node.index()]);
        else
            m_branches[next++] = branchAt(tree, child, level - 2);
    }
    return branch;
}

} // namespace daub
