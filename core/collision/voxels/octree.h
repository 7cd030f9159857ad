#pragma once

#include "core/base/error.h"
#include "core/base/geometry.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace daub {

/// A block's 4 × 4 × 4 voxels as bits. The voxel at (x, y, z) is bit x + 4y + 16z.
using BlockMask = std::uint64_t;

inline constexpr int blockSide = 4;
inline constexpr BlockMask fullBlock = ~BlockMask(0);

inline BlockMask bitOf(glm::ivec3 voxel)
{
    return BlockMask(1) << ((voxel.x & 3) | (voxel.y & 3) << 2 | (voxel.z & 3) << 4);
}

inline glm::ivec3 voxelOfBit(int bit)
{
    return {bit & 3, bit >> 2 & 3, bit >> 4};
}

inline glm::ivec3 octantOffset(int octant)
{
    return {octant & 1, (octant >> 1) & 1, octant >> 2};
}

/// Whole blocks from `min` up to, but not including, `max`.
struct BlockRange {
    glm::ivec3 min{0};
    glm::ivec3 max{0};

    bool operator==(const BlockRange&) const = default;
    bool isEmpty() const { return min.x >= max.x || min.y >= max.y || min.z >= max.z; }
    double count() const { return isEmpty() ? 0 : double(max.x - min.x) * (max.y - min.y) * (max.z - min.z); }
    BlockRange clippedTo(const BlockRange& other) const { return {glm::max(min, other.min), glm::min(max, other.max)}; }
    BlockRange joinedWith(const BlockRange& other) const
    {
        return {glm::min(min, other.min), glm::max(max, other.max)};
    }

    template <class Visit>
    void forEach(const Visit& visit, int stride = 1) const
    {
        for (glm::ivec3 block = min; block.z < max.z; block.z += stride)
            for (block.y = min.y; block.y < max.y; block.y += stride)
                for (block.x = min.x; block.x < max.x; block.x += stride)
                    visit(block);
    }
};

/// The voxels of a block that lie in its first layer along x, y and z.
inline constexpr std::array<BlockMask, 3> firstLayers{0x1111111111111111, 0x000F000F000F000F, 0x000000000000FFFF};

inline BlockMask layerAlong(int axis, int layer)
{
    return firstLayers[axis] << (layer << 2 * axis);
}

/// The bounding box, in voxels from the grid's corner, of the voxels of `block` that are set in `mask`.
inline Box3 boundsOfBits(glm::ivec3 block, BlockMask mask)
{
    Box3 bounds;
    for (int axis = 0; axis < 3; ++axis) {
        for (int layer = 0; layer < blockSide; ++layer) {
            if ((mask & layerAlong(axis, layer)) == 0)
                continue;
            const double place = block[axis] * blockSide + layer;
            bounds.min[axis] = std::min(bounds.min[axis], place);
            bounds.max[axis] = place + 1;
        }
    }
    return bounds;
}

/// For each voxel of a block, its neighbour on the `side` (1 or -1) of `axis`. `next` is the block on that side.
inline BlockMask neighboursOf(BlockMask mask, BlockMask next, int axis, int side)
{
    const int stride = 1 << 2 * axis;
    const BlockMask first = firstLayers[axis];
    const BlockMask last = first << 3 * stride;
    return side > 0 ? (mask & ~first) >> stride | (next & first) << 3 * stride
                    : (mask & ~last) << stride | (next & last) >> 3 * stride;
}

inline glm::ivec3 stepAlong(int axis, int side)
{
    glm::ivec3 step(0);
    step[axis] = side;
    return step;
}

/// A node as splat-transform writes it: solid, a mixed block, or a parent.
struct OctreeNode {
    static constexpr std::uint32_t solidWord = 0xFF000000;

    std::uint32_t word = 0;

    bool operator==(const OctreeNode&) const = default;
    bool isSolid() const { return word == solidWord; }
    bool isMixed() const { return childMask() == 0; }
    std::uint32_t childMask() const { return word >> 24; }
    /// The index of a mixed node's block in mixedBlocks, or of a parent's first child in nodes.
    std::uint32_t index() const { return word & 0xFFFFFF; }
    bool hasChild(int octant) const { return (childMask() >> octant & 1) != 0; }
    std::uint32_t child(int octant) const { return index() + std::popcount(childMask() & ((1U << octant) - 1)); }
};

/// The position and size of a voxel grid. `min` and `voxelSize` are in the file's units, normally metres.
struct VoxelGrid {
    static constexpr int maxBlocksPerAxis = 1 << 18;
    static constexpr double minVoxelSize = 1e-6;
    static constexpr double maxVoxelSize = 1e6;

    glm::dvec3 min{0};
    double voxelSize = 1;
    glm::ivec3 blocks{0};

    bool operator==(const VoxelGrid&) const = default;
};

/// The contents of a voxel file. The root, node 0, spans 2^depth blocks from the grid's corner.
struct Octree {
    static constexpr int maxDepth = 24;
    static constexpr std::size_t maxNodes = 1 << 24;

    VoxelGrid grid;
    int depth = 1;
    std::vector<OctreeNode> nodes; ///< In breadth-first order. With no nodes, the whole grid is empty.
    std::vector<BlockMask> mixedBlocks;

    bool operator==(const Octree&) const = default;
};

/// Throws unless the nodes are a tree of the stated depth, whose indices all lie within the arrays.
void checkOctree(const Octree& tree);

/// Some voxels of a block.
struct BlockPart {
    std::uint64_t key = 0; ///< The block's key, from keyOf.
    BlockMask mask = 0;
};

/// A block's Morton code, which sorts blocks in the order of the octree.
std::uint64_t keyOf(glm::ivec3 block);

/// Sorts `parts` by key, merges the parts of each block, and drops empty ones.
void joinBlockParts(std::vector<BlockPart>& parts);

/// For each level from 1, the keys of solid cubes of 2^level blocks, as keyOf gives them for a grid of such cubes.
using SolidCubes = std::array<std::vector<std::uint64_t>, Octree::maxDepth + 1>;

/// Builds the tree of all `parts` and `cubes`; a cube must overlap nothing else. The result may have more than
/// Octree::maxNodes nodes, and is then unusable.
Octree buildOctree(const VoxelGrid& grid, std::vector<BlockPart> parts, const SolidCubes& cubes = {});
Error tooManyNodes();
/// Like buildOctree, but throws tooManyNodes() if the tree has more than Octree::maxNodes nodes.
Octree buildWritableOctree(const VoxelGrid& grid, std::vector<BlockPart> parts, const SolidCubes& cubes = {});

/// Throws if the format cannot hold a grid of so many blocks along its axes.
void checkGridSpan(glm::dvec3 blocks);

/// The most non-empty blocks that rotating or meshing voxels may visit, since each takes memory.
inline constexpr int maxVisitedBlocks = 1 << 27;
void checkVisitedBlocks(double count);

} // namespace daub
