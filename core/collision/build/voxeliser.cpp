#include "core/collision/build/voxeliser.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/collision/build/colliders.h"
#include "core/collision/build/triangle_cover.h"
#include "core/level/level.h"

#include <atomic>

namespace daub {

namespace {

/// The triangles' total area, projected along all three axes. Divided by a block's face area, it estimates the blocks.
double shadowArea(const Level& level, const std::vector<SurfaceId>& surfaces)
{
    double area = 0;
    for (const SurfaceId id : surfaces)
        for (std::uint32_t triangle = 0; triangle < level.surface(id).mesh->triangleCount(); ++triangle)
            area += glm::dot(glm::abs(areaVector(level.corners({id, triangle}))), glm::dvec3(0.5));
    return area;
}

[[noreturn]] void refuse(glm::dvec3 size, double shadow, double voxelSize)
{
    // Parent nodes add a third to the count, and a surface between two rows of blocks fills both.
    const double fitting = std::max({std::sqrt(shadow * 3 / Octree::maxNodes) / blockSide, voxelSize * 1.3,
                                     std::max({size.x, size.y, size.z}) / (3.0 * VoxelGrid::maxBlocksPerAxis)});
    const double digit = std::pow(10, std::floor(std::log10(fitting)));
    throw Error(Tr::tr("voxels of %1 m need more than the %2 nodes that the format holds; try a voxel size of %3 m")
                    .arg(voxelSize)
                    .arg(Octree::maxNodes)
                    .arg(std::ceil(fitting / digit) * digit));
}

} // namespace

VoxelFile voxelise(const Level& level, double voxelSize, const Progress& progress, const std::set<SurfaceId>& leftOut)
{
    const std::vector<SurfaceId> surfaces = collidersOf(level, leftOut);
    Box3 bounds;
    for (const SurfaceId id : surfaces)
        bounds.add(level.bounds(id));
    if (bounds.isEmpty())
        throw Error(level.bounds().isEmpty() ? Tr::tr("the level has no triangles")
                                             : Tr::tr("all objects are left out"));
    bounds = bounds.grown(voxelSize / 2);
    const double shadow = shadowArea(level, surfaces);
    const double blockMetres = blockSide * voxelSize;
    const glm::dvec3 first = glm::floor(bounds.min / blockMetres);
    const glm::dvec3 blocks = glm::ceil(bounds.max / blockMetres) - first;
    // Surfaces may share blocks, so the estimate alone refuses a build only if it is far over the limit.
    constexpr double mostParts = 2.0 * Octree::maxNodes;
    if (std::max({blocks.x, blocks.y, blocks.z}) > VoxelGrid::maxBlocksPerAxis ||
        shadow / (blockMetres * blockMetres) > mostParts)
        refuse(bounds.size(), shadow, voxelSize);
    const VoxelGrid grid{first * blockMetres, voxelSize, blocks};

    constexpr std::uint32_t batchSize = 512;
    std::vector<TriangleId> batches;
    for (const SurfaceId id : surfaces)
        for (std::uint32_t triangle = 0; triangle < level.surface(id).mesh->triangleCount(); triangle += batchSize)
            batches.push_back({id, triangle});
    std::vector<std::vector<BlockPart>> found(batches.size());
    std::atomic<std::size_t> total = 0;
    parallelFor(batches.size(), progress.part(0, 0.8), [&](std::size_t index) {
        const auto [id, start] = batches[index];
        const Surface& surface = level.surface(id);
        for (std::uint32_t triangle = start; triangle < std::min(start + batchSize, surface.mesh->triangleCount());
             ++triangle) {
            progress.throwIfCancelled();
            Triangle3 corners = surface.worldTriangle(triangle);
            for (glm::dvec3& corner : corners)
                corner = (corner - grid.min) / voxelSize;
            forEachBlockTouched(corners, grid.blocks, [&](glm::ivec3 block, BlockMask mask) {
                found[index].push_back({keyOf(block), mask});
            });
            if (double(total + found[index].size()) > 2 * mostParts)
                refuse(bounds.size(), shadow, voxelSize);
        }
        joinBlockParts(found[index]);
        found[index].shrink_to_fit();
        total += found[index].size();
    });

    std::vector<BlockPart> parts;
    parts.reserve(total);
    for (std::vector<BlockPart>& batch : found)
        std::ranges::copy(std::exchange(batch, {}), std::back_inserter(parts));
    Octree tree = buildOctree(grid, std::move(parts));
    if (tree.nodes.size() > Octree::maxNodes)
        refuse(bounds.size(), shadow, voxelSize);
    progress.report(1);
    return {std::make_shared<const VoxelOccupancy>(std::move(tree))};
}

} // namespace daub
