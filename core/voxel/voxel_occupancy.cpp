#include "core/voxel/voxel_occupancy.h"

namespace daub {

VoxelOccupancy::VoxelOccupancy(Octree tree)
    : m_tree(std::move(tree)), m_treeBlocks(glm::min(m_tree.grid.blocks, 1 << m_tree.depth))
{
    checkOctree(m_tree);
    buildShortcuts();
}

std::uint64_t VoxelOccupancy::solidVoxels() const
{
    std::uint64_t count = 0;
    forEachLeaf({{}, m_treeBlocks}, [&](const BlockRange& range, BlockMask mask) {
        const glm::u64vec3 size = range.max - range.min;
        count += size.x * size.y * size.z * std::popcount(mask);
    });
    return count;
}

std::size_t VoxelOccupancy::memoryBytes() const
{
    return m_tree.nodes.size() * sizeof(OctreeNode) + m_tree.mixedBlocks.size() * sizeof(BlockMask) +
           m_shortcuts.size() * sizeof(Shortcut);
}

bool VoxelOccupancy::isSolid(glm::dvec3 position) const
{
    const glm::dvec3 place = (position - m_tree.grid.min) / voxelSize();
    const glm::dvec3 size = gridSize();
    // Written so that NaN is outside.
    return place.x >= 0 && place.y >= 0 && place.z >= 0 && place.x < size.x && place.y < size.y && place.z < size.z &&
           isVoxelSolid(place);
}

void VoxelOccupancy::forEachLeaf(const BlockRange& range,
                                 const std::function<void(const BlockRange&, BlockMask)>& visit) const
{
    const BlockRange wanted{glm::max(range.min, 0), glm::min(range.max, m_treeBlocks)};
    const auto walk = [&](const auto& self, OctreeNode node, glm::ivec3 corner, int level) -> void {
        const BlockRange part{glm::max(corner, wanted.min), glm::min(corner + (1 << level), wanted.max)};
        if (glm::any(glm::greaterThanEqual(part.min, part.max)))
            return;
        if (node.isSolid() || node.isMixed()) {
            visit(part, node.isSolid() ? fullBlock : m_tree.mixedBlocks[node.index()]);
            return;
        }
        for (int octant = 0; octant < 8; ++octant)
            if (node.hasChild(octant))
                self(self, m_tree.nodes[node.child(octant)], corner + (octantOffset(octant) << (level - 1)), level - 1);
    };
    if (!m_tree.nodes.empty())
        walk(walk, m_tree.nodes[0], {}, m_tree.depth);
}

// A table of at most a megabyte spares each query the upper levels of the tree.
void VoxelOccupancy::buildShortcuts()
{
    constexpr double mostCells = 1 << 17;
    for (m_cells = m_treeBlocks; double(m_cells.x) * m_cells.y * m_cells.z > mostCells; ++m_cellLevel)
        m_cells = (m_cells + 1) / 2;
    const Shortcut root{m_tree.nodes.empty() ? OctreeNode() : m_tree.nodes[0], std::uint8_t(m_tree.depth),
                        m_tree.nodes.empty()};
    for (int z = 0; z < m_cells.z && m_cells.x > 0; ++z)
        for (int y = 0; y < m_cells.y; ++y)
            for (int x = 0; x < m_cells.x; ++x)
                m_shortcuts.push_back(descend(root, glm::ivec3(x, y, z) << m_cellLevel, m_cellLevel));
}

} // namespace daub
