#include "core/collision/build/floaters.h"

#include "core/collision/voxels/block_flood.h"

namespace daub {

namespace {

struct IslandFacts {
    Box3 bounds; ///< In voxels.
    double voxels = 0;
    double splats = 0; ///< The number of splats whose centres lie in the island.
    double opacitySum = 0;
};

struct IslandPart {
    BlockMask mask = 0;
    std::size_t island = 0;
};

bool isFloater(const IslandFacts& island, const IslandFacts& all, double voxelSize)
{
    constexpr double smallestThingMetres = 0.15;
    constexpr int fewestSplats = 10;
    constexpr double faintestShare = 0.7;
    const glm::dvec3 size = island.bounds.size() * voxelSize;
    return island.voxels < all.voxels / 20 &&
           (std::max({size.x, size.y, size.z}) < smallestThingMetres || island.splats < fewestSplats ||
            island.opacitySum / island.splats < faintestShare * all.opacitySum / all.splats);
}

} // namespace

BlockMap withoutFloaters(BlockMap solid, const GridSplats& cloud, double voxelSize)
{
    std::vector<IslandFacts> islands;
    std::unordered_multimap<glm::ivec3, IslandPart, BlockHash> parts;
    const auto take = [&](glm::ivec3 block, BlockMask reached) {
        solid.at(block) &= ~reached;
        parts.emplace(block, IslandPart{reached, islands.size() - 1});
        islands.back().bounds.add(boundsOfBits(block, reached));
        islands.back().voxels += std::popcount(reached);
        return true;
    };
    IslandFacts all;
    for (const auto& [block, left] : solid) {
        while (left != 0) {
            islands.emplace_back();
            floodVoxels(
                block * blockSide + voxelOfBit(std::countr_zero(left)),
                [&](glm::ivec3 other) { return maskAt(solid, other); }, take);
            all.voxels += islands.back().voxels;
        }
    }

    for (const Gaussian* splat : cloud.splats) {
        const glm::ivec3 voxel = glm::floor(cloud.centreOf(*splat));
        for (auto [part, end] = parts.equal_range(voxel >> 2); part != end; ++part) {
            if ((part->second.mask & bitOf(voxel)) == 0)
                continue;
            for (IslandFacts* facts : {&islands[part->second.island], &all}) {
                ++facts->splats;
                facts->opacitySum += splat->color.a;
            }
        }
    }

    BlockMap kept;
    for (const auto& [block, part] : parts)
        if (!isFloater(islands[part.island], all, voxelSize))
            kept[block] |= part.mask;
    return kept;
}

} // namespace daub
