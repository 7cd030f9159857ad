#pragma once

#include "core/voxel/block_index.h"
#include "core/voxel/empty_cubes.h"
#include "core/voxel/octree.h"

#include <functional>
#include <memory>
#include <optional>

namespace daub {

struct VoxelHit {
    glm::dvec3 point{};
    /// Of the face that the ray enters through; the reversed direction if it starts inside.
    glm::dvec3 normal{};
    double distance = 0;
    glm::ivec3 voxel{};
    bool startsInside = false;
};

/// Whole blocks from `min` up to, but not including, `max`.
struct BlockRange {
    glm::ivec3 min{0};
    glm::ivec3 max{0};
};

/// Solid voxels, queried in their sparse octree and in their file's own space. It gives the answers of PlayCanvas's
/// class of the same name. Outside the grid all is empty. It never changes, so any thread may ask.
class VoxelOccupancy {
public:
    /// Throws if the tree is damaged, so that no query can leave its arrays.
    explicit VoxelOccupancy(Octree tree);

    const Octree& octree() const { return m_tree; }
    double voxelSize() const { return m_tree.grid.voxelSize; }
    glm::ivec3 gridSize() const { return m_tree.grid.blocks * blockSide; }
    Box3 bounds() const { return {m_tree.grid.min, m_tree.grid.min + glm::dvec3(gridSize()) * voxelSize()}; }
    std::uint64_t solidVoxels() const;
    std::size_t memoryBytes() const;

    bool isSolid(glm::dvec3 position) const;
    bool isVoxelSolid(glm::ivec3 voxel) const { return (readBlock(voxel >> 2) & bitOf(voxel)) != 0; }
    BlockMask readBlock(glm::ivec3 block) const { return regionAt(block).mask; }

    /// The first solid voxel within `maxDistance`. Where the ray meets an edge or a corner exactly, it steps along z
    /// first, then y, then x.
    std::optional<VoxelHit> raycast(const Ray& ray, double maxDistance = std::numeric_limits<double>::infinity()) const;

    using Region = BlockRegion;
    /// A cube of like blocks around `block`.
    Region regionAt(glm::ivec3 block) const;

    /// Calls `visit` for each mixed block and solid node, as far as it lies in `range` and in the grid.
    void forEachLeaf(const BlockRange& range, const std::function<void(const BlockRange&, BlockMask)>& visit) const;

    /// Calls `visit` for each cube of 2^level voxels that has a solid one in `range`, and maybe more than once.
    void forEachSolidCube(const BlockRange& range, int level, const std::function<void(glm::ivec3)>& visit) const;

private:
    bool isInTree(glm::ivec3 block) const
    {
        const glm::uvec3 place = block;
        const glm::uvec3 limit = m_treeBlocks;
        return place.x < limit.x && place.y < limit.y && place.z < limit.z;
    }
    /// Whether each of `cells` has a solid voxel.
    std::vector<bool> solidCells(const Cells& cells) const;

    Octree m_tree;
    glm::ivec3 m_treeBlocks{0}; ///< The part of the grid that the root spans.
    BlockIndex m_blocks;
    // Two tables of bounded size, in cells of voxels, spare most queries the index.
    Cells m_cubeCells;
    EmptyCubes m_emptyCubes;
    Cells m_solidCells; ///< In a small grid each is one voxel.
    std::vector<bool> m_hasSolid;
};

using VoxelsPtr = std::shared_ptr<const VoxelOccupancy>;

inline BlockRegion VoxelOccupancy::regionAt(glm::ivec3 block) const
{
    if (!isInTree(block))
        return {0, glm::all(glm::lessThan(glm::uvec3(block), glm::uvec3(1U << m_tree.depth))) ? 0 : m_tree.depth};
    return m_blocks.regionAt(block);
}

} // namespace daub
