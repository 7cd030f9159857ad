#include "core/collision/edits/carving.h"

#include <algorithm>

namespace daub {

std::optional<double> heightToLookInto(const PlacedVoxels& voxels)
{
    constexpr int side = 24;
    const Box3 bounds = voxels.bounds().grown(-voxels.voxelMetres() / 2);
    int covered = 0;
    std::vector<double> airHeights;
    BlockRange{{}, glm::ivec3(side)}.forEach([&](glm::ivec3 sample) {
        const glm::dvec3 point = glm::mix(bounds.min, bounds.max, glm::dvec3(sample) / (side - 1.0));
        if (!voxels.isSolid(point))
            airHeights.push_back(point.y);
        else if (sample.y == side - 1)
            ++covered;
    });
    if (covered < side * side * 2 / 3 || airHeights.empty())
        return {};
    std::ranges::sort(airHeights);
    return std::round(airHeights[airHeights.size() * 3 / 5] * 100) / 100;
}

} // namespace daub
