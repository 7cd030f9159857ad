#include "core/collision/build/scan_voxeliser.h"

#include "core/collision/build/floaters.h"
#include "core/collision/build/sealing.h"
#include "core/collision/scan/splat_shape.h"

#include <glm/gtc/matrix_transform.hpp>

namespace daub {

namespace {

/// The splats that count. The grid's space starts at `origin`.
GridSplats splatsWithin(const Scan& scan, const ScanRecipe& recipe, const Box3& box, glm::dvec3 origin)
{
    const glm::dmat4 worldFromScan = recipe.placement.worldFromFile();
    const double largestLogSize = std::log(largestSolidSplatMetres / recipe.placement.scale);
    GridSplats cloud{.gridFromScan =
                         glm::translate(glm::scale(glm::dmat4(1), glm::dvec3(1 / recipe.voxelSize)), -origin) *
                         worldFromScan};
    for (const Gaussian& splat : scan.splats)
        if (const glm::vec3 sizes = splat.logSizes();
            std::max({sizes.x, sizes.y, sizes.z}) <= largestLogSize &&
            box.distanceTo(transformPoint(worldFromScan, splat.position)) == 0)
            cloud.splats.push_back(&splat);
    return cloud;
}

/// The part of `box` that holds splats, so that a generous box costs nothing.
Box3 occupiedPartOf(const Scan& scan, const VoxelPlacement& placement, const Box3& box)
{
    const glm::dmat4 worldFromScan = placement.worldFromFile();
    Box3 occupied;
    for (const Gaussian& splat : scan.splats)
        if (const glm::dvec3 centre = transformPoint(worldFromScan, splat.position); box.distanceTo(centre) == 0)
            occupied.add(centre);
    return occupied;
}

Error nothingSolid()
{
    return Error(Tr::tr("no splat in the box makes a solid voxel; check the scale and the box, or lower the opacity"));
}

} // namespace

Box3 densePartOf(const Scan& scan, const VoxelPlacement& placement)
{
    constexpr std::size_t mostSamples = 1 << 17;
    const glm::dmat4 worldFromScan = placement.worldFromFile();
    const double cellMetres = std::max(glm::length(scan.bounds.size()) * placement.scale / 32, 1e-3);
    const auto cellOf = [&](glm::dvec3 point) {
        return glm::ivec3(glm::clamp(glm::floor(point / cellMetres), -1e9, 1e9));
    };
    std::vector<const Gaussian*> samples;
    std::vector<double> areas;
    for (std::size_t index = 0; index < scan.splats.size(); index += scan.splats.size() / mostSamples + 1)
        areas.push_back(SplatShape(*samples.emplace_back(&scan.splats[index])).area);
    std::ranges::sort(areas);

    // A large splat that is flat and opaque stands for many: ground is often covered by a few.
    std::vector<glm::dvec3> points;
    std::unordered_map<glm::ivec3, double, BlockHash> counts;
    for (const Gaussian* splat : samples) {
        const SplatShape shape(*splat);
        const bool isGround =
            shape.isFlat && splat->color.a >= 192 && std::sqrt(shape.area) * placement.scale <= largestSolidSplatMetres;
        counts[cellOf(points.emplace_back(transformPoint(worldFromScan, splat->position)))] +=
            isGround ? std::max(shape.area / areas[areas.size() / 2], 1.0) : 1;
    }

    // Leave out the splats with the fewest neighbours: at most one in fifty, and only if they have very few.
    std::vector<double> crowds(points.size());
    std::ranges::transform(points, crowds.begin(), [&](glm::dvec3 point) { return counts.at(cellOf(point)); });
    std::vector<double> sorted = crowds;
    std::ranges::sort(sorted);
    const double fewest = std::min(sorted[sorted.size() / 50], sorted[sorted.size() / 2] / 4);
    Box3 dense;
    for (std::size_t index = 0; index < points.size(); ++index)
        if (crowds[index] >= fewest)
            dense.add(points[index]);
    return dense.grown(cellMetres);
}

VoxelFile voxelise(const Scan& scan, const ScanRecipe& recipe, const Progress& progress)
{
    const Box3 box =
        occupiedPartOf(scan, recipe.placement, recipe.box ? *recipe.box : densePartOf(scan, recipe.placement));
    if (box.isEmpty())
        throw nothingSolid();
    const double blockMetres = blockSide * recipe.voxelSize;
    checkGridSpan(box.grown(6 * largestSolidSplatMetres).size() / blockMetres + 4.0);
    const glm::dvec3 origin = glm::floor(box.min / blockMetres) * blockMetres;
    const GridSplats cloud = splatsWithin(scan, recipe, box, origin);

    BlockMap solid = despeckled(denseVoxelsOf(cloud, recipe.opacity, progress.part(0, 0.7)));
    if (!recipe.keepsFloaters)
        solid = withoutFloaters(std::move(solid), cloud, recipe.voxelSize);
    progress.report(8, 10);
    if (solid.empty())
        throw nothingSolid();
    BlockRange range{solid.begin()->first, solid.begin()->first};
    for (const auto& [block, mask] : solid)
        range = range.joinedWith({block, block + 1});
    if (recipe.seals) {
        // A window in the outermost wall is closed just beyond it. A spawn may be on the floor, or a little in it.
        range = {range.min - 1, range.max + 1};
        const glm::dvec3 inside = recipe.inside ? *recipe.inside + glm::dvec3(0, 0.3, 0) : box.centre();
        seal(solid, range, glm::clamp(glm::floor((inside - origin) / recipe.voxelSize), -1e9, 1e9), recipe.voxelSize,
             progress.part(0.8, 0.95));
    }

    std::vector<BlockPart> parts;
    parts.reserve(solid.size());
    for (const auto& [block, mask] : solid)
        parts.push_back({keyOf(block - range.min), mask});
    const VoxelGrid grid{origin + glm::dvec3(range.min) * blockMetres, recipe.voxelSize, range.max - range.min};
    return {std::make_shared<const VoxelOccupancy>(buildWritableOctree(grid, std::move(parts)))};
}

} // namespace daub
