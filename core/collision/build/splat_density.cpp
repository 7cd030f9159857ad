#include "core/collision/build/splat_density.h"

#include "core/base/parallel.h"

namespace daub {

namespace {

/// Densities are summed in cubes of 2^binLevel voxels a side, which fit a core's cache.
constexpr int binLevel = 5;
constexpr int binSide = 1 << binLevel;

/// A splat in the grid's space.
struct Blob {
    Blob(const GridSplats& cloud, const Gaussian& splat) : centre(cloud.centreOf(splat))
    {
        const glm::mat3 turned = glm::mat3(cloud.gridFromScan) * splat.axes();
        const glm::vec3 sizes = glm::exp(splat.logSizes());
        glm::vec3 reach(0);
        for (int axis = 0; axis < 3; ++axis) {
            // A disc with no thickness would slip between the points at which voxels are tested.
            const float voxelsPerUnit = glm::length(turned[axis]);
            const glm::vec3 way =
                turned[axis] * (sizes[axis] * voxelsPerUnit < 0.01F ? 0.2F / voxelsPerUnit : sizes[axis]);
            reach += 3.0F * glm::abs(way);
            deviationsFromOffset[axis] = way / glm::dot(way, way);
        }
        deviationsFromOffset = glm::transpose(deviationsFromOffset);
        first = glm::floor(centre - glm::dvec3(reach));
        last = glm::floor(centre + glm::dvec3(reach));
    }

    glm::dvec3 centre;
    glm::mat3 deviationsFromOffset{1};
    glm::ivec3 first{}; ///< The first and the last voxel of the box around three deviations.
    glm::ivec3 last{};
};

int indexInBin(glm::ivec3 voxel)
{
    return voxel.x + binSide * (voxel.y + binSide * voxel.z);
}

void addBlob(const Blob& blob, float opacity, glm::ivec3 corner, std::vector<float>& sums)
{
    // Beyond this a splat adds less than a twenty-thousandth of its opacity.
    constexpr float farthestSquared = 20;
    const glm::vec3 centre = blob.centre - glm::dvec3(corner);
    const glm::ivec3 first = glm::max(blob.first - corner, 0);
    const glm::ivec3 last = glm::min(blob.last - corner, binSide - 1);
    const auto deviationsTo = [&](int axis, int layer) {
        return blob.deviationsFromOffset[axis] *
               (std::clamp(centre[axis], float(layer), float(layer + 1)) - centre[axis]);
    };
    for (int z = first.z; z <= last.z; ++z) {
        for (int y = first.y; y <= last.y; ++y) {
            const glm::vec3 toRow = deviationsTo(2, z) + deviationsTo(1, y);
            for (int x = first.x; x <= last.x; ++x) {
                const glm::vec3 deviations = toRow + deviationsTo(0, x);
                if (const float squared = glm::dot(deviations, deviations); squared < farthestSquared)
                    sums[indexInBin({x, y, z})] += opacity * std::exp(-squared / 2);
            }
        }
    }
}

using Bin = std::pair<glm::ivec3, std::vector<const Gaussian*>>;

std::vector<Bin> binsOf(const GridSplats& cloud, const Progress& progress)
{
    std::vector<BlockRange> ranges(cloud.splats.size());
    parallelForBatches(ranges.size(), 4096, progress, [&](std::size_t index) {
        const Blob blob(cloud, *cloud.splats[index]);
        ranges[index] = {blob.first >> binLevel, (blob.last >> binLevel) + 1};
    });
    constexpr int mostTouches = 1 << 26;
    double touches = 0;
    for (const BlockRange& range : ranges)
        touches += range.count();
    if (touches > mostTouches)
        throw Error(Tr::tr("the voxels are too fine for the scan's splats; choose a larger voxel size"));

    std::unordered_map<glm::ivec3, std::vector<const Gaussian*>, BlockHash> bins;
    for (std::size_t index = 0; index < ranges.size(); ++index)
        ranges[index].forEach([&](glm::ivec3 bin) { bins[bin].push_back(cloud.splats[index]); });
    return {std::make_move_iterator(bins.begin()), std::make_move_iterator(bins.end())};
}

} // namespace

BlockMap denseVoxelsOf(const GridSplats& cloud, double opacity, const Progress& progress)
{
    const std::vector<Bin> bins = binsOf(cloud, progress.part(0, 0.15));
    const auto leastSum = float(-std::log(1 - opacity));
    std::vector<std::vector<std::pair<glm::ivec3, BlockMask>>> found(bins.size());
    parallelFor(bins.size(), progress.part(0.15, 1), [&](std::size_t index) {
        const glm::ivec3 corner = bins[index].first * binSide;
        std::vector<float> sums(std::size_t(binSide) * binSide * binSide);
        for (const Gaussian* splat : bins[index].second)
            addBlob({cloud, *splat}, float(splat->color.a) / 255, corner, sums);
        BlockRange{{}, glm::ivec3(binSide / blockSide)}.forEach([&](glm::ivec3 block) {
            BlockMask mask = 0;
            for (int bit = 0; bit < 64; ++bit)
                mask |= BlockMask(sums[indexInBin(block * blockSide + voxelOfBit(bit))] >= leastSum) << bit;
            if (mask != 0)
                found[index].emplace_back(corner / blockSide + block, mask);
        });
    });
    BlockMap solid;
    for (const auto& blocks : found)
        solid.insert(blocks.begin(), blocks.end());
    return solid;
}

BlockMap despeckled(const BlockMap& solid)
{
    BlockMap clean;
    for (const auto& [block, mask] : solid) {
        BlockMask any = 0;
        BlockMask all = fullBlock;
        for (int axis = 0; axis < 3; ++axis) {
            for (const int side : {-1, 1}) {
                const BlockMask beside = neighboursOf(mask, maskAt(solid, block + stepAlong(axis, side)), axis, side);
                any |= beside;
                all &= beside;
            }
        }
        if (const BlockMask kept = (mask & any) | all; kept != 0)
            clean.emplace(block, kept);
    }
    return clean;
}

} // namespace daub
