#pragma once

#include "core/base/geometry.h"

#include <bit>
#include <cstdint>
#include <vector>

namespace daub {

/// A block's 4 × 4 × 4 voxels. The one at (x, y, z) is bit x + 4y + 16z.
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

/// A node as splat-transform writes it: solid, a mixed block, or a parent.
struct OctreeNode {
    static constexpr std::uint32_t solidWord = 0xFF000000;

    std::uint32_t word = 0;

    bool isSolid() const { return word == solidWord; }
    bool isMixed() const { return childMask() == 0; }
    std::uint32_t childMask() const { return word >> 24; }
    /// Of the mixed block, or of the first child.
    std::uint32_t index() const { return word & 0xFFFFFF; }
    bool hasChild(int octant) const { return (childMask() >> octant & 1) != 0; }
    std::uint32_t child(int octant) const { return index() + std::popcount(childMask() & ((1U << octant) - 1)); }
};

/// Where a grid of voxels lies.
struct VoxelGrid {
    static constexpr int maxBlocksPerAxis = 1 << 18;
    static constexpr double minVoxelSize = 1e-6;
    static constexpr double maxVoxelSize = 1e6;

    glm::dvec3 min{0};
    double voxelSize = 1;
    glm::ivec3 blocks{0};
};

/// The contents of a voxel file. The root, node 0, spans 2^depth blocks from the grid's corner.
struct Octree {
    static constexpr int maxDepth = 24;
    static constexpr std::size_t maxNodes = 1 << 24;

    VoxelGrid grid;
    int depth = 1;
    std::vector<OctreeNode> nodes; ///< Breadth first. With none, all is empty.
    std::vector<BlockMask> mixedBlocks;
};

/// Throws unless the nodes are a tree of the stated depth, whose indices all lie within the arrays.
void checkOctree(const Octree& tree);

/// Some voxels of a block.
struct BlockPart {
    std::uint64_t key = 0; ///< From keyOf.
    BlockMask mask = 0;
};

/// The block's place in the order of the octree.
std::uint64_t keyOf(glm::ivec3 block);

/// Sorts `parts`, and joins those of one block.
void joinBlockParts(std::vector<BlockPart>& parts);

/// The tree of all `parts`. It may have more than Octree::maxNodes nodes; then it is of no use.
Octree buildOctree(const VoxelGrid& grid, std::vector<BlockPart> parts);

} // namespace daub
