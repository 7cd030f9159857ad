#pragma once

#include "core/level/level.h"

namespace daub {

/// The x and z of a box.
inline Box2 footprintOf(const Box3& box)
{
    return {{box.min.x, box.min.z}, {box.max.x, box.max.z}};
}

/// The drawn surface with the largest footprint, if any has one: usually the terrain.
inline std::optional<SurfaceId> groundOf(const Level& level)
{
    const Visibility drawn = level.startingVisibility();
    std::optional<SurfaceId> ground;
    double largest = 0;
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value) {
        const glm::dvec3 size = level.bounds(id).size();
        if (drawn.shows(id) && size.x * size.z > largest) {
            ground = id;
            largest = size.x * size.z;
        }
    }
    return ground;
}

} // namespace daub
