#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace daub {

/// The corners of a convex polygon, in order.
using Outline = std::vector<glm::dvec3>;

/// The part on that side of a plane to which `inwards` points. Empty if it has no area.
Outline partWithin(const Outline& outline, glm::dvec3 inwards, glm::dvec3 onPlane = {});
Outline partWithin(Outline outline, const Box3& box);

} // namespace daub
