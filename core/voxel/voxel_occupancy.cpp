#include "core/voxel/voxel_occupancy.h"

namespace daub {

// The cubes and the bits are few enough to stay in the processor's cache.
VoxelOccupancy::VoxelOccupancy(Octree tree)
    : m_tree(std::move(tree)), m_treeBlocks(glm::min(m_tree.grid.blocks, 1 << m_tree.depth)),
      m_cubeCells(m_treeBlocks * blockSide, 1 << 17), m_solidCells(m_treeBlocks * blockSide, 1 << 20)
{
    checkOctree(m_tree);
    m_blocks = BlockIndex(m_tree, m_treeBlocks);
    m_emptyCubes = measureEmptyCubes(solidCells(m_cubeCells), m_cubeCells.size);
    m_hasSolid = solidCells(m_solidCells);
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
           m_blocks.memoryBytes() + m_emptyCubes.size() * m_cubeCells.count() + m_hasSolid.size() / 8;
}

bool VoxelOccupancy::isSolid(glm::dvec3 position) const
{
    const glm::dvec3 place = (position - m_tree.grid.min) / voxelSize();
    const glm::dvec3 size = m_treeBlocks * blockSide;
    // Written so that NaN is outside.
    if (!(place.x >= 0 && place.y >= 0 && place.z >= 0 && place.x < size.x && place.y < size.y && place.z < size.z))
        return false;
    const glm::ivec3 voxel = place;
    const bool hasSolid = m_hasSolid[m_solidCells.indexOver(voxel)];
    return m_solidCells.level == 0 ? hasSolid : hasSolid && isVoxelSolid(voxel);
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

void VoxelOccupancy::forEachSolidCube(const BlockRange& range, int level,
                                      const std::function<void(glm::ivec3)>& visit) const
{
    forEachLeaf(range, [&](const BlockRange& blocks, BlockMask mask) {
        const glm::ivec3 first = blocks.min * blockSide >> level;
        const glm::ivec3 last = (blocks.max * blockSide - 1) >> level;
        if (mask != fullBlock && first != last) {
            for (; mask != 0; mask &= mask - 1)
                visit(first + (voxelOfBit(std::countr_zero(mask)) >> level));
        } else if (mask != 0) {
            for (glm::ivec3 cube = first; cube.z <= last.z; ++cube.z)
                for (cube.y = first.y; cube.y <= last.y; ++cube.y)
                    for (cube.x = first.x; cube.x <= last.x; ++cube.x)
                        visit(cube);
        }
    });
}

std::vector<bool> VoxelOccupancy::solidCells(const Cells& cells) const
{
    std::vector<bool> isSolid(cells.count());
    forEachSolidCube({{}, m_treeBlocks}, cells.level, [&](glm::ivec3 cell) { isSolid[cells.indexOf(cell)] = true; });
    return isSolid;
}

} // namespace daub
