#include "core/collision/edits/voxel_edits.h"

#include "core/base/error.h"
#include "core/base/overloaded.h"
#include "core/collision/build/triangle_cover.h"
#include "core/collision/edits/islands.h"

namespace daub {
namespace {

/// The voxels whose centres lie in `box`, which is in the file's space. The BlockRange counts voxels here, not blocks.
BlockRange voxelsIn(const VoxelGrid& grid, const Box3& box)
{
    const auto firstFrom = [&](glm::dvec3 point) {
        constexpr double farthest = 1 << 28;
        return glm::ivec3(glm::clamp(glm::ceil((point - grid.min) / grid.voxelSize - 0.5), -farthest, farthest));
    };
    return {firstFrom(box.min), firstFrom(box.max)};
}

BlockRange blocksTouchedBy(const VoxelOccupancy& voxels, const VoxelEdit& edit)
{
    // A triangle that lies on the face between two voxels touches both.
    const double margin = std::holds_alternative<Triangle3>(edit.shape) ? voxels.voxelSize() * 0.501 : 0;
    const BlockRange inside = voxelsIn(voxels.grid(), edit.bounds().grown(margin));
    if (inside.isEmpty())
        return {};
    const BlockRange blocks{inside.min >> 2, (inside.max + 3) >> 2};
    return edit.fills ? blocks : blocks.clippedTo(voxels.allBlocks());
}

/// A carved box or ball that spans more blocks than this visits only those that have a solid voxel.
constexpr double mostBlocksCarvedBlindly = 4096;

/// Estimates how many blocks an edit visits, after earlier edits have filled up to `filledBlocks`.
double costOf(const VoxelOccupancy& voxels, const VoxelEdit& edit, double filledBlocks)
{
    if (edit.removesIsland())
        return Island::maxBlocks / 16.0;
    const BlockRange blocks = blocksTouchedBy(voxels, edit);
    const double ofBox = blocks.count();
    const auto* triangle = std::get_if<Triangle3>(&edit.shape);
    if (!triangle && !edit.fills && ofBox > mostBlocksCarvedBlindly)
        return std::min(ofBox, voxels.occupiedBlocks(blocks) + filledBlocks + mostBlocksCarvedBlindly);
    if (!triangle)
        return ofBox;
    const double side = blockSide * voxels.voxelSize();
    const glm::dvec3 shadows = glm::abs(areaVector(*triangle)) / (2 * side * side);
    return std::min(ofBox, glm::dot(shadows + 2.0 * edit.bounds().size() / side + 1.0, glm::dvec3(1)));
}

BlockMask partOfBox(const BlockRange& inside, glm::ivec3 block)
{
    BlockMask mask = fullBlock;
    for (int axis = 0; axis < 3; ++axis)
        for (int layer = 0; layer < blockSide; ++layer)
            if (const int voxel = block[axis] * blockSide + layer;
                voxel < inside.min[axis] || voxel >= inside.max[axis])
                mask &= ~layerAlong(axis, layer);
    return mask;
}

/// `ball` is in grid space.
BlockMask partOfBall(const Ball& ball, glm::ivec3 block)
{
    const glm::dvec3 corner = glm::dvec3(block * blockSide) - ball.centre;
    if (const double beyond = glm::length(corner + 2.0) - ball.radius; std::abs(beyond) > 3)
        return beyond < 0 ? fullBlock : 0;
    BlockMask mask = 0;
    for (int bit = 0; bit < 64; ++bit)
        mask |= BlockMask(glm::length(corner + glm::dvec3(voxelOfBit(bit)) + 0.5) <= ball.radius) << bit;
    return mask;
}

/// `gridSize` is what the grid had grown to by the time of this edit.
void applyVoxelEdit(VoxelOccupancy& voxels, const VoxelEdit& edit, glm::ivec3 gridSize)
{
    const VoxelGrid& grid = voxels.grid();
    const BlockRange blocks = blocksTouchedBy(voxels, edit).clippedTo(voxels.allBlocks());
    const auto change = [&](glm::ivec3 block, BlockMask part) {
        if (part != 0)
            voxels.setBlock(block, edit.fills ? voxels.readBlock(block) | part : voxels.readBlock(block) & ~part);
    };
    const auto forEachBlock = [&](const auto& visit) {
        if (edit.fills || blocks.count() <= mostBlocksCarvedBlindly) {
            blocks.forEach(visit);
            return;
        }
        std::vector<BlockRange> leaves;
        voxels.forEachLeaf(blocks, [&](const BlockRange& leaf, BlockMask) { leaves.push_back(leaf); });
        for (const BlockRange& leaf : leaves)
            leaf.forEach(visit);
    };
    std::visit(
        Overloaded{[&](const Box3& box) {
                       const BlockRange inside = voxelsIn(grid, box);
                       forEachBlock([&](glm::ivec3 block) { change(block, partOfBox(inside, block)); });
                   },
                   [&](const Ball& ball) {
                       const Ball inGrid{(ball.centre - grid.min) / grid.voxelSize, ball.radius / grid.voxelSize};
                       forEachBlock([&](glm::ivec3 block) { change(block, partOfBall(inGrid, block)); });
                   },
                   [&](Triangle3 corners) {
                       for (glm::dvec3& corner : corners)
                           corner = (corner - grid.min) / grid.voxelSize;
                       if (!blocks.isEmpty())
                           forEachBlockTouched(corners, grid.blocks, change);
                   },
                   [&](const IslandSeed& seed) {
                       const glm::ivec3 voxel =
                           voxelsIn(grid, Box3{seed.point, seed.point}.grown(grid.voxelSize / 2)).min;
                       for (const auto& [block, mask] : islandAt(voxels, voxel, gridSize).value_or(Island()).blocks)
                           change(block, mask);
                   }},
        edit.shape);
}

} // namespace

Box3 VoxelEdit::bounds() const
{
    return std::visit(Overloaded{[](const Box3& box) { return box; },
                                 [](const Ball& ball) { return Box3{ball.centre, ball.centre}.grown(ball.radius); },
                                 [](const Triangle3& corners) { return boundsOf(corners); },
                                 [](const IslandSeed& seed) { return Box3{seed.point, seed.point}; }},
                      shape);
}

void checkEditsFit(const VoxelOccupancy& voxels, std::span<const VoxelEdit> edits)
{
    if (edits.size() > maxVoxelEdits)
        throw Error(Tr::tr("there are more than the limit of %L1 edits").arg(maxVoxelEdits));
    double blocks = 0;
    double filledBlocks = 0;
    for (const VoxelEdit& edit : edits) {
        const double cost = costOf(voxels, edit, filledBlocks);
        blocks += cost;
        filledBlocks += edit.fills ? cost : 0;
        if (blocks > maxEditedBlocks)
            throw Error(
                Tr::tr("the edits span more than the limit of %L1 blocks of 4 × 4 × 4 voxels").arg(maxEditedBlocks));
    }
}

VoxelEdits shrunkToChange(const VoxelOccupancy& voxels, std::span<const VoxelEdit> edits)
{
    constexpr double mostBlocks = 1024;
    const VoxelGrid& grid = voxels.grid();
    VoxelEdits shrunk;
    for (const VoxelEdit& edit : edits) {
        const BlockRange blocks = blocksTouchedBy(voxels, edit);
        if (!std::holds_alternative<Box3>(edit.shape) || blocks.count() > mostBlocks) {
            shrunk.push_back(edit);
            continue;
        }
        const BlockRange inside = voxelsIn(grid, edit.bounds());
        Box3 box;
        blocks.forEach([&](glm::ivec3 block) {
            const BlockMask solid = voxels.readBlock(block);
            if (const BlockMask changed = partOfBox(inside, block) & (edit.fills ? ~solid : solid); changed != 0)
                box.add(boundsOfBits(block, changed));
        });
        if (!box.isEmpty())
            shrunk.push_back(
                {Box3{grid.min + box.min * grid.voxelSize, grid.min + box.max * grid.voxelSize}, edit.fills});
    }
    return shrunk;
}

VoxelsPtr edited(const VoxelOccupancy& voxels, std::span<const VoxelEdit> edits)
{
    checkEditsFit(voxels, edits);
    BlockRange needed = voxels.allBlocks();
    std::vector<glm::ivec3> gridSizes;
    for (const VoxelEdit& edit : edits) {
        if (const BlockRange blocks = blocksTouchedBy(voxels, edit); !blocks.isEmpty())
            needed = needed.joinedWith(blocks);
        gridSizes.push_back((needed.max - needed.min) * blockSide);
    }
    const auto result = needed == voxels.allBlocks() ? std::make_shared<VoxelOccupancy>(voxels)
                                                     : std::make_shared<VoxelOccupancy>(voxels.toOctree(needed));
    for (std::size_t index = 0; index < edits.size(); ++index)
        applyVoxelEdit(*result, edits[index], gridSizes[index]);
    return result;
}

} // namespace daub
