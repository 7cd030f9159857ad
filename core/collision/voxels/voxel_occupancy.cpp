#include "core/collision/voxels/voxel_occupancy.h"

#include "core/base/wide_loops.h"

#include <bit>

namespace daub {
namespace {

/// Calls `visit`, maybe more than once, for each cube of side 2^level voxels in which a leaf has a solid voxel.
template <class Visit>
void visitSolidCubes(const BlockRange& blocks, BlockMask mask, int level, const Visit& visit)
{
    const glm::ivec3 first = blocks.min * blockSide >> level;
    const glm::ivec3 last = (blocks.max * blockSide - 1) >> level;
    if (mask != fullBlock && first != last) {
        for (; mask != 0; mask &= mask - 1)
            visit(first + (voxelOfBit(std::countr_zero(mask)) >> level));
    } else if (mask != 0) {
        BlockRange{first, last + 1}.forEach(visit);
    }
}

} // namespace

// emptyCubes and hasSolid are kept small enough to stay in the processor's cache.
VoxelOccupancy::Base::Base(Octree octree)
    : tree(std::move(octree)), blocks(glm::min(tree.grid.blocks, 1 << tree.depth)),
      extent(tree.grid.blocks * blockSide), cubeCells(blocks * blockSide, 1 << 17),
      solidCells(tree.grid.blocks * blockSide, 1 << 20)
{
    checkOctree(tree);
    index = BlockIndex(tree, blocks);
    emptyCubes = measureEmptyCubes(solidAmong(cubeCells), cubeCells.size);
    hasSolid = solidAmong(solidCells);
}

void VoxelOccupancy::Base::forEachLeaf(const BlockRange& range,
                                       const std::function<void(const BlockRange&, BlockMask)>& visit) const
{
    const BlockRange wanted = range.clippedTo({{}, blocks});
    const auto walk = [&](const auto& self, OctreeNode node, glm::ivec3 corner, int level) -> void {
        const BlockRange part = wanted.clippedTo({corner, corner + (1 << level)});
        if (part.isEmpty())
            return;
        if (node.isSolid() || node.isMixed()) {
            visit(part, node.isSolid() ? fullBlock : tree.mixedBlocks[node.index()]);
            return;
        }
        for (int octant = 0; octant < 8; ++octant)
            if (node.hasChild(octant))
                self(self, tree.nodes[node.child(octant)], corner + (octantOffset(octant) << (level - 1)), level - 1);
    };
    if (!tree.nodes.empty())
        walk(walk, tree.nodes[0], {}, tree.depth);
}

std::vector<bool> VoxelOccupancy::Base::solidAmong(const Cells& cells) const
{
    std::vector<bool> isSolid(cells.count());
    forEachLeaf({{}, blocks}, [&](const BlockRange& leaf, BlockMask mask) {
        visitSolidCubes(leaf, mask, cells.level, [&](glm::ivec3 cell) { isSolid[cells.indexOf(cell)] = true; });
    });
    return isSolid;
}

VoxelOccupancy::VoxelOccupancy(Octree tree) : m_base(std::make_shared<const Base>(std::move(tree))) {}

Octree VoxelOccupancy::toOctree(const BlockRange& range) const
{
    if (m_patch.isEmpty() && range == allBlocks())
        return baseTree();
    checkGridSpan(range.max - range.min);
    // Solid blocks may yet join into one node, so only a count that is far too high ends the work early.
    constexpr std::size_t mostLeaves = 2 * Octree::maxNodes;
    std::size_t leaves = 0;
    std::vector<BlockPart> parts;
    SolidCubes cubes;
    // Only a solid leaf is larger than a block. It is cut into the largest cubes that the new grid has for it.
    const auto add = [&](const auto& self, const BlockRange& leaf, BlockMask mask) -> void {
        const glm::ivec3 differing = leaf.min ^ (leaf.max - 1);
        const int level = int(std::bit_width(unsigned(differing.x | differing.y | differing.z)));
        const glm::ivec3 corner = leaf.min >> level << level;
        const bool isCube = leaf == BlockRange{corner, corner + (1 << level)};
        if (isCube && ++leaves > mostLeaves)
            throw tooManyNodes();
        if (level == 0) {
            parts.push_back({keyOf(corner), mask});
        } else if (isCube) {
            cubes[level].push_back(keyOf(corner >> level));
        } else {
            for (int octant = 0; octant < 8; ++octant) {
                const glm::ivec3 first = corner + (octantOffset(octant) << (level - 1));
                if (const BlockRange part = leaf.clippedTo({first, first + (1 << (level - 1))}); !part.isEmpty())
                    self(self, part, mask);
            }
        }
    };
    forEachLeaf(range, [&](const BlockRange& leaf, BlockMask mask) {
        add(add, {leaf.min - range.min, leaf.max - range.min}, mask);
    });
    return buildWritableOctree(
        {grid().min + glm::dvec3(range.min * blockSide) * voxelSize(), voxelSize(), range.max - range.min},
        std::move(parts), cubes);
}

std::uint64_t VoxelOccupancy::solidVoxels() const
{
    std::uint64_t count = 0;
    forEachLeaf(allBlocks(), [&](const BlockRange& range, BlockMask mask) {
        const glm::u64vec3 size = range.max - range.min;
        count += size.x * size.y * size.z * std::popcount(mask);
    });
    return count;
}

double VoxelOccupancy::occupiedBlocks(const BlockRange& range) const
{
    double count = 0;
    forEachLeaf(range, [&](const BlockRange& leaf, BlockMask) { count += leaf.count(); });
    return count;
}

std::size_t VoxelOccupancy::memoryBytes() const
{
    const Base& base = *m_base;
    return base.tree.nodes.size() * sizeof(OctreeNode) + base.tree.mixedBlocks.size() * sizeof(BlockMask) +
           base.index.memoryBytes() + base.emptyCubes.size() * base.cubeCells.count() + base.hasSolid.size() / 8;
}

DAUB_WIDE_LOOPS bool VoxelOccupancy::isSolid(glm::dvec3 position) const
{
    const Base& base = *m_base;
    const glm::dvec3 place = (position - grid().min) / voxelSize();
    // Written so that NaN is outside.
    if (!(place.x >= 0 && place.y >= 0 && place.z >= 0 && place.x < base.extent.x && place.y < base.extent.y &&
          place.z < base.extent.z))
        return false;
    const glm::ivec3 voxel = place;
    if (m_patch.isEmpty()) {
        const bool hasSolid = base.hasSolid[unsigned(base.solidCells.indexOver(voxel))];
        if (base.solidCells.level == 0)
            return hasSolid;
        if (!hasSolid)
            return false;
    }
    return isVoxelSolid(voxel);
}

void VoxelOccupancy::forEachLeaf(const BlockRange& range,
                                 const std::function<void(const BlockRange&, BlockMask)>& visit) const
{
    constexpr int side = VoxelPatch::chunkSide;
    const BlockRange wanted = range.clippedTo(allBlocks());
    const std::vector<glm::ivec3> patched = m_patch.cornersIn(wanted);
    if (patched.empty()) {
        m_base->forEachLeaf(wanted, visit);
        return;
    }
    // A solid node is split into octants for as long as an edit lies in it.
    const auto visitUnpatched = [&](const auto& self, const BlockRange& leaf, BlockMask mask) -> void {
        const glm::ivec3 chunks = (leaf.max - 1) / side - leaf.min / side + 1;
        if (chunks == glm::ivec3(1) ? !m_patch.chunkOver(leaf.min) : m_patch.cornersIn(leaf).empty()) {
            visit(leaf, mask);
            return;
        }
        const glm::ivec3 middle = (leaf.min / side + chunks / 2) * side;
        for (int octant = 0; octant < 8 && chunks != glm::ivec3(1); ++octant) {
            const glm::bvec3 isUpper = octantOffset(octant);
            const BlockRange part =
                leaf.clippedTo({glm::mix(leaf.min, middle, isUpper), glm::mix(middle, leaf.max, isUpper)});
            if (!part.isEmpty())
                self(self, part, mask);
        }
    };
    m_base->forEachLeaf(wanted,
                        [&](const BlockRange& leaf, BlockMask mask) { visitUnpatched(visitUnpatched, leaf, mask); });
    for (const glm::ivec3& corner : patched) {
        const VoxelPatch::Chunk& chunk = *m_patch.chunkOver(corner);
        wanted.clippedTo({corner, corner + side}).forEach([&](glm::ivec3 block) {
            if (const BlockMask mask = chunk[VoxelPatch::indexOf(block)]; mask != 0)
                visit({block, block + 1}, mask);
        });
    }
}

void VoxelOccupancy::forEachSolidCube(const BlockRange& range, int level,
                                      const std::function<void(glm::ivec3)>& visit) const
{
    forEachLeaf(range, [&](const BlockRange& leaf, BlockMask mask) { visitSolidCubes(leaf, mask, level, visit); });
}

void VoxelOccupancy::setBlock(glm::ivec3 block, BlockMask mask)
{
    if (readBlock(block) != mask)
        m_patch.ownChunkOver(
            block, [&](glm::ivec3 each) { return m_base->regionAt(each).mask; })[VoxelPatch::indexOf(block)] = mask;
}

std::optional<std::vector<glm::ivec3>> VoxelOccupancy::chunksApartFrom(const VoxelOccupancy& other) const
{
    return sharesTreeWith(other) ? std::optional(m_patch.cornersApartFrom(other.m_patch)) : std::nullopt;
}

BlockRegion VoxelOccupancy::patchedRegionAt(glm::ivec3 block) const
{
    if (const VoxelPatch::Chunk* chunk = m_patch.chunkOver(block))
        return {(*chunk)[VoxelPatch::indexOf(block)], 0};
    const BlockRegion region = m_base->regionAt(block);
    return {region.mask, std::min(region.level, VoxelPatch::chunkLevel)};
}

} // namespace daub
