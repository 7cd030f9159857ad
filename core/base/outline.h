#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace daub {

/// The corners of a convex polygon, in order.
using Outline = std::vector<glm::dvec3>;

/// Clips the polygon to the side of a plane that `inwards` points to. Empty if no area is left.
Outline partWithin(const Outline& outline, glm::dvec3 inwards, glm::dvec3 onPlane = {});
Outline partWithin(Outline outline, const Box3& box);

} // namespace daub
