#pragma once

#include "core/base/geometry.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace daub {

/// Where the line through `origin` enters and leaves `box`, in lengths of `direction`. Either may be negative. If the
/// line misses the box, it leaves before it enters.
inline std::pair<double, double> spanThrough(const Box3& box, glm::dvec3 origin, glm::dvec3 direction)
{
    const glm::dvec3 toMin = (box.min - origin) / direction;
    const glm::dvec3 toMax = (box.max - origin) / direction;
    const glm::dvec3 enters = glm::min(toMin, toMax);
    const glm::dvec3 leaves = glm::max(toMin, toMax);
    // A line in the plane of a side gives NaN there, which std::max passes over unless it comes first.
    constexpr double farBehind = -std::numeric_limits<double>::infinity();
    return {std::max({farBehind, enters.x, enters.y, enters.z}), std::min({leaves.x, leaves.y, leaves.z})};
}

} // namespace daub
