#pragma once

#include "core/collision/voxels/block_index.h"
#include "core/collision/voxels/empty_cubes.h"
#include "core/collision/voxels/octree.h"
#include "core/collision/voxels/voxel_patch.h"

#include <QtGlobal>

#include <functional>
#include <memory>
#include <optional>

namespace daub {

struct VoxelHit {
    glm::dvec3 point{};
    /// The normal of the face that the ray enters through, or the ray's reversed direction if it starts inside.
    glm::dvec3 normal{};
    double distance = 0;
    glm::ivec3 voxel{};
    bool startsInside = false;
};

/// Answers queries on a sparse octree of solid voxels, in the file's own space, just as PlayCanvas's class of the same
/// name does. Space outside the grid is empty. Any thread may query it. A copy shares the tree and its indices, and
/// keeps its own edits beside them.
class VoxelOccupancy {
public:
    /// Throws if the tree is damaged, so that no query can leave its arrays.
    explicit VoxelOccupancy(Octree tree);

    const VoxelGrid& grid() const { return m_base->tree.grid; }
    BlockRange allBlocks() const { return {{}, grid().blocks}; }
    double voxelSize() const { return grid().voxelSize; }
    glm::ivec3 gridSize() const { return grid().blocks * blockSide; }
    Box3 bounds() const { return {grid().min, grid().min + glm::dvec3(gridSize()) * voxelSize()}; }
    /// The octree without the edits.
    const Octree& baseTree() const { return m_base->tree; }
    /// The edited octree, in a grid of `range`, which may exceed this grid. Throws if the format cannot hold it.
    Octree toOctree(const BlockRange& range) const;
    std::uint64_t solidVoxels() const;
    /// How many blocks of `range` have a solid voxel.
    double occupiedBlocks(const BlockRange& range) const;
    std::size_t memoryBytes() const;

    bool isSolid(glm::dvec3 position) const;
    bool isVoxelSolid(glm::ivec3 voxel) const { return (readBlock(voxel >> 2) & bitOf(voxel)) != 0; }
    BlockMask readBlock(glm::ivec3 block) const { return regionAt(block).mask; }

    /// The first solid voxel within `maxDistance`. Where the ray meets an edge or a corner exactly, it steps along z
    /// first, then y, then x.
    std::optional<VoxelHit> raycast(const Ray& ray, double maxDistance = std::numeric_limits<double>::infinity()) const;

    /// An aligned cube around `block` whose blocks all have the same mask.
    BlockRegion regionAt(glm::ivec3 block) const
    {
        return m_patch.isEmpty() ? m_base->regionAt(block) : patchedRegionAt(block);
    }

    /// Calls `visit` for each mixed block and solid node, as far as it lies in `range` and in the grid.
    void forEachLeaf(const BlockRange& range, const std::function<void(const BlockRange&, BlockMask)>& visit) const;

    /// Calls `visit`, maybe more than once, for each cube of side 2^level voxels that has a solid voxel in `range`.
    void forEachSolidCube(const BlockRange& range, int level, const std::function<void(glm::ivec3)>& visit) const;

    /// Edits one block, which must lie in the grid.
    void setBlock(glm::ivec3 block, BlockMask mask);
    bool sharesTreeWith(const VoxelOccupancy& other) const { return m_base == other.m_base; }
    /// The first block of each VoxelPatch chunk in which `other` may differ. None unless sharesTreeWith(other).
    std::optional<std::vector<glm::ivec3>> chunksApartFrom(const VoxelOccupancy& other) const;

private:
    /// The tree with its indices.
    struct Base {
        explicit Base(Octree octree);

        bool holds(glm::ivec3 block) const
        {
            const glm::uvec3 place = block;
            const glm::uvec3 limit = blocks;
            return place.x < limit.x && place.y < limit.y && place.z < limit.z;
        }
        BlockRegion regionAt(glm::ivec3 block) const;
        void forEachLeaf(const BlockRange& range, const std::function<void(const BlockRange&, BlockMask)>& visit) const;
        /// Whether each of `cells` has a solid voxel.
        std::vector<bool> solidAmong(const Cells& cells) const;

        Octree tree;
        glm::ivec3 blocks; ///< The part of the grid that the root spans.
        glm::dvec3 extent; ///< The size of the whole grid, in voxels.
        BlockIndex index;
        // Two coarse tables of bounded size answer most queries without the index. Their cells are measured in voxels.
        Cells cubeCells;
        EmptyCubes emptyCubes;
        Cells solidCells; ///< In a small grid each cell is one voxel.
        std::vector<bool> hasSolid;
    };

    BlockRegion patchedRegionAt(glm::ivec3 block) const;

    std::shared_ptr<const Base> m_base;
    VoxelPatch m_patch;
};

using VoxelsPtr = std::shared_ptr<const VoxelOccupancy>;

Q_ALWAYS_INLINE BlockRegion VoxelOccupancy::Base::regionAt(glm::ivec3 block) const
{
    if (!holds(block))
        return {0, glm::all(glm::lessThan(glm::uvec3(block), glm::uvec3(1U << tree.depth))) ? 0 : tree.depth};
    return index.regionAt(block);
}

} // namespace daub
