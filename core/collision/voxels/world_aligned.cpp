#include "core/collision/voxels/world_aligned.h"

#include "core/base/parallel.h"

#include <unordered_map>

namespace daub {
namespace {

Octree resampled(const PlacedVoxels& placed)
{
    const VoxelOccupancy& voxels = placed.voxels();
    const Box3 bounds = placed.bounds();
    const glm::dvec3 size = glm::ceil(bounds.size() / (blockSide * placed.voxelMetres()) - 1e-6);
    checkGridSpan(size);
    checkVisitedBlocks(voxels.occupiedBlocks(voxels.allBlocks()));
    const VoxelGrid grid{bounds.min, placed.voxelMetres(), size};
    glm::dmat4 newFromOld(placed.rotation());
    newFromOld[3] = {(glm::dvec3(placed.worldFromGrid()[3]) - grid.min) / grid.voxelSize, 1};
    const glm::dmat4 oldFromNew = glm::inverse(newFromOld);

    std::unordered_map<std::uint64_t, BlockMask> listed; // A bit for each block, by cubes of 4 × 4 × 4.
    std::vector<glm::ivec3> blocks;
    voxels.forEachLeaf(voxels.allBlocks(), [&](const BlockRange& leaf, BlockMask) {
        const Box3 box = transformBox(newFromOld, {leaf.min * blockSide, leaf.max * blockSide}).grown(-0.25);
        const BlockRange touched{glm::ivec3(box.min) / blockSide, glm::ivec3(box.max) / blockSide + 1};
        touched.clippedTo({{}, grid.blocks}).forEach([&](glm::ivec3 block) {
            BlockMask& bits = listed[keyOf(block >> 2)];
            if ((std::exchange(bits, bits | bitOf(block)) & bitOf(block)) == 0)
                blocks.push_back(block);
        });
    });
    std::vector<BlockPart> parts(blocks.size());
    parallelFor(blocks.size(), [&](std::size_t index) {
        parts[index].key = keyOf(blocks[index]);
        for (int bit = 0; bit < 64; ++bit) {
            const glm::dvec3 centre = glm::dvec3(blocks[index] * blockSide + voxelOfBit(bit)) + 0.5;
            parts[index].mask |= BlockMask(voxels.isVoxelSolid(glm::floor(transformPoint(oldFromNew, centre)))) << bit;
        }
    });
    return buildWritableOctree(grid, std::move(parts));
}

} // namespace

VoxelsPtr alignedWithWorld(const PlacedVoxels& placed)
{
    const bool isTurned = placed.rotation() != glm::dmat3(1);
    Octree tree = isTurned ? resampled(placed) : placed.voxels().toOctree(placed.voxels().allBlocks());
    tree.grid = {placed.bounds().min, placed.voxelMetres(), tree.grid.blocks};
    return std::make_shared<const VoxelOccupancy>(std::move(tree));
}

} // namespace daub
