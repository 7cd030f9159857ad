#include "core/collision/voxels/empty_cubes.h"

#include "core/base/parallel.h"
#include "core/collision/voxels/octree.h"

#include <algorithm>

namespace daub {

namespace {

constexpr std::uint8_t longestCube = 255;

/// A cell's cube is one longer than the shortest of those of the seven cells ahead of it, so the sweep runs backwards.
void shortenCubes(std::vector<std::uint8_t>& cubes, glm::ivec3 size, int octant)
{
    const glm::ivec3 ahead = 1 - 2 * octantOffset(octant);
    const glm::ivec3 last = (size - 1) * (1 - octantOffset(octant));
    std::vector<std::uint8_t> beyond(size.x, longestCube);
    const auto rowAt = [&](int y, int z) {
        const bool isInGrid = y >= 0 && y < size.y && z >= 0 && z < size.z;
        return isInGrid ? &cubes[(std::size_t(z) * size.y + y) * size.x] : beyond.data();
    };
    for (int z = last.z; z >= 0 && z < size.z; z -= ahead.z) {
        for (int y = last.y; y >= 0 && y < size.y; y -= ahead.y) {
            std::uint8_t* row = rowAt(y, z);
            const std::array others{rowAt(y + ahead.y, z), rowAt(y, z + ahead.z), rowAt(y + ahead.y, z + ahead.z)};
            int shortestAhead = longestCube;
            for (int x = last.x; x >= 0 && x < size.x; x -= ahead.x) {
                const int beside = std::min({others[0][x], others[1][x], others[2][x]});
                const int side = std::min<int>(row[x], std::min(beside, shortestAhead) + 1);
                row[x] = std::uint8_t(side);
                shortestAhead = std::min(beside, side);
            }
        }
    }
}

} // namespace

EmptyCubes measureEmptyCubes(const std::vector<bool>& isSolid, glm::ivec3 size)
{
    std::vector<std::uint8_t> start(isSolid.size());
    std::ranges::transform(isSolid, start.begin(), [](bool solid) { return solid ? 0 : longestCube; });
    EmptyCubes cubes;
    parallelFor(cubes.size(), [&](std::size_t octant) { shortenCubes(cubes[octant] = start, size, int(octant)); });
    return cubes;
}

} // namespace daub
