#include "core/collision/voxels/octree.h"

#include "core/base/error.h"

#include <algorithm>

namespace daub {

namespace {

/// A node of a tree that is being built from the bottom up.
struct Draft {
    std::uint64_t key = 0;
    bool isSolid = false;
    std::uint32_t childMask = 0;
    std::size_t first = 0; ///< The index of its first child in the level below, or of a leaf's BlockPart.
};

std::vector<Draft> parentsOf(const std::vector<Draft>& children)
{
    std::vector<Draft> parents;
    for (std::size_t index = 0; index < children.size(); ++index) {
        const Draft& child = children[index];
        if (parents.empty() || parents.back().key != child.key >> 3)
            parents.push_back({child.key >> 3, true, 0, index});
        parents.back().childMask |= 1U << (child.key & 7);
        parents.back().isSolid &= child.isSolid;
    }
    for (Draft& parent : parents)
        parent.isSolid &= parent.childMask == 0xFF;
    return parents;
}

} // namespace

void checkOctree(const Octree& tree)
{
    const auto fail = [](std::uint32_t node, const QString& problem) {
        throw Error(Tr::tr("the octree is damaged: node %1 %2").arg(node).arg(problem));
    };
    std::vector<bool> isReached(tree.nodes.size());
    std::vector<std::pair<std::uint32_t, int>> pending;
    if (!tree.nodes.empty())
        pending.emplace_back(0, tree.depth);
    while (!pending.empty()) {
        const auto [index, level] = pending.back();
        pending.pop_back();
        if (isReached[index])
            fail(index, Tr::tr("has two parents, or is its own ancestor"));
        isReached[index] = true;
        const OctreeNode node = tree.nodes[index];
        if (node.isSolid())
            continue;
        if (node.isMixed() != (level == 0))
            fail(index, level == 0 ? Tr::tr("has children below the tree's depth")
                                   : Tr::tr("is a block above the tree's depth"));
        if (node.isMixed() && node.index() >= tree.mixedBlocks.size())
            fail(index, Tr::tr("refers to a block beyond the leaf data"));
        const auto children = std::uint32_t(std::popcount(node.childMask()));
        if (children > 0 && node.index() + children > tree.nodes.size())
            fail(index, Tr::tr("has children beyond the last node"));
        for (std::uint32_t child = 0; child < children; ++child)
            pending.emplace_back(node.index() + child, level - 1);
    }
}

void checkGridSpan(glm::dvec3 blocks)
{
    if (!glm::all(glm::lessThanEqual(blocks, glm::dvec3(VoxelGrid::maxBlocksPerAxis))))
        throw Error(Tr::tr("the grid would be longer than the limit of %L1 voxels")
                        .arg(VoxelGrid::maxBlocksPerAxis * blockSide));
}

void checkVisitedBlocks(double count)
{
    if (count > maxVisitedBlocks)
        throw Error(Tr::tr("the solid voxels take up more than the limit of %L1 blocks of 4 × 4 × 4 voxels")
                        .arg(maxVisitedBlocks));
}

Error tooManyNodes()
{
    return Error(Tr::tr("the voxels need more than the %1 nodes that the format holds").arg(Octree::maxNodes));
}

Octree buildWritableOctree(const VoxelGrid& grid, std::vector<BlockPart> parts, const SolidCubes& cubes)
{
    Octree tree = buildOctree(grid, std::move(parts), cubes);
    if (tree.nodes.size() > Octree::maxNodes)
        throw tooManyNodes();
    return tree;
}

std::uint64_t keyOf(glm::ivec3 block)
{
    std::uint64_t key = 0;
    for (int shift = 0; block != glm::ivec3(0); shift += 3, block >>= 1)
        key |= std::uint64_t((block.x & 1) | (block.y & 1) << 1 | (block.z & 1) << 2) << shift;
    return key;
}

void joinBlockParts(std::vector<BlockPart>& parts)
{
    std::ranges::sort(parts, {}, &BlockPart::key);
    std::size_t count = 0;
    for (const BlockPart& part : parts) {
        if (count > 0 && parts[count - 1].key == part.key)
            parts[count - 1].mask |= part.mask;
        else if (part.mask != 0)
            parts[count++] = part;
    }
    parts.resize(count);
}

Octree buildOctree(const VoxelGrid& grid, std::vector<BlockPart> parts, const SolidCubes& cubes)
{
    joinBlockParts(parts);
    Octree tree{grid, int(std::bit_width(unsigned(std::max({grid.blocks.x, grid.blocks.y, grid.blocks.z, 2}) - 1)))};
    std::vector<std::vector<Draft>> levels(1);
    for (std::size_t index = 0; index < parts.size(); ++index)
        levels[0].push_back({parts[index].key, parts[index].mask == fullBlock, 0, index});
    for (int level = 1; level <= tree.depth; ++level) {
        std::vector<Draft> drafts = parentsOf(levels.back());
        for (const std::uint64_t key : cubes[level])
            drafts.push_back({key, true});
        if (!cubes[level].empty())
            std::ranges::sort(drafts, {}, &Draft::key);
        levels.push_back(std::move(drafts));
    }

    std::vector<std::size_t> row(levels.back().size());
    for (int level = tree.depth; level >= 0; --level) {
        const std::size_t nextRowStart = tree.nodes.size() + row.size();
        std::vector<std::size_t> nextRow;
        for (const std::size_t index : row) {
            const Draft& draft = levels[level][index];
            if (draft.isSolid) {
                tree.nodes.push_back({OctreeNode::solidWord});
            } else if (level == 0) {
                tree.nodes.push_back({std::uint32_t(tree.mixedBlocks.size())});
                tree.mixedBlocks.push_back(parts[draft.first].mask);
            } else {
                tree.nodes.push_back({draft.childMask << 24 | std::uint32_t(nextRowStart + nextRow.size())});
                for (int child = 0; child < std::popcount(draft.childMask); ++child)
                    nextRow.push_back(draft.first + child);
            }
        }
        row = std::move(nextRow);
    }
    return tree;
}

} // namespace daub
