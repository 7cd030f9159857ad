#include "core/voxel/block_index.h"

#include <array>
#include <optional>

namespace daub {

/// A node of the octree, which spans 2^level blocks.
struct BlockIndex::Cursor {
    OctreeNode node;
    int level = 0;

    /// One of the eight cubes of `childLevel`, unless it is empty. A root that is no larger is the first of them.
    std::optional<Cursor> child(const Octree& tree, int octant, int childLevel) const
    {
        if (level <= childLevel)
            return octant == 0 ? std::optional(*this) : std::nullopt;
        if (!node.hasChild(octant))
            return {};
        return Cursor{node.isSolid() ? node : tree.nodes[node.child(octant)], childLevel};
    }
};

BlockIndex::BlockIndex(const Octree& tree, glm::ivec3 blocks) : m_size((blocks + 3) / 4), m_branches(1)
{
    constexpr int mostCells = 1 << 17;
    for (; double(m_size.x) * m_size.y * m_size.z > mostCells; m_level += 2)
        m_size = (m_size + 3) / 4;
    m_cells.resize(std::size_t(m_size.x) * m_size.y * m_size.z); // All have the first branch, which is empty.
    if (tree.nodes.empty())
        return;

    for (int index = 0; index < std::ssize(m_cells); ++index) {
        const glm::ivec3 cell(index % m_size.x, index / m_size.x % m_size.y, index / m_size.x / m_size.y);
        std::optional cursor = Cursor{tree.nodes[0], tree.depth};
        for (int level = tree.depth - 1; cursor && level >= m_level; --level) {
            const glm::ivec3 half = cell >> (level - m_level) & 1;
            cursor = cursor->child(tree, half.x | half.y << 1 | half.z << 2, level);
        }
        if (cursor) {
            const Branch branch = branchAt(tree, *cursor, m_level);
            m_cells[index] = std::uint32_t(m_branches.size());
            m_branches.push_back(branch);
        }
    }
}

std::size_t BlockIndex::memoryBytes() const
{
    return m_cells.size() * sizeof(std::uint32_t) + m_branches.size() * sizeof(Branch) +
           m_masks.size() * sizeof(BlockMask);
}

/// Stores all that is below it.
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
