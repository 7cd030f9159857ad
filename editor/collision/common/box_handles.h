#pragma once

#include "core/base/geometry.h"
#include "editor/workspace/handles.h"

#include <optional>

namespace daub {

// A box has a handle on each side. Sides 0 to 2 are at its least x, y and z, and 3 to 5 at its greatest.

inline glm::dvec3 middleOfSide(const Box3& box, int side)
{
    glm::dvec3 place = box.centre();
    place[side % 3] = (side < 3 ? box.min : box.max)[side % 3];
    return place;
}

/// The handles of all six sides, in the world.
inline std::vector<Handle<int>> sideHandles(const Box3& box, const glm::dmat4& worldFromBox = glm::dmat4(1))
{
    std::vector<Handle<int>> handles(6);
    for (int side = 0; side < 6; ++side)
        handles[side] = {transformPoint(worldFromBox, middleOfSide(box, side)), side};
    return handles;
}

/// Moves a side to `place` along its axis, but not past the opposite one.
inline void moveSide(Box3& box, int side, double place)
{
    const int axis = side % 3;
    if (side < 3)
        box.min[axis] = std::min(place, box.max[axis]);
    else
        box.max[axis] = std::max(place, box.min[axis]);
}

/// The point nearest to `ray` on the line through `handle`. None if the ray runs along that line.
inline std::optional<glm::dvec3> slidTowards(const Ray& ray, glm::dvec3 handle, glm::dvec3 along)
{
    const glm::dvec3 across = along - ray.direction * glm::dot(along, ray.direction);
    if (glm::dot(across, across) < 1e-3)
        return {};
    return handle + along * glm::dot(ray.origin - handle, across) / glm::dot(across, across);
}

} // namespace daub
