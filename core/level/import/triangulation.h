#pragma once

#include <glm/glm.hpp>

#include <array>
#include <span>
#include <vector>

namespace daub {

/// Cuts a polygon of n corners into n - 2 triangles with the same winding, given as indices into `corners`. The polygon
/// may be concave or non-planar, and may reach a hole along a pair of edges that coincide.
std::vector<std::array<std::size_t, 3>> triangulate(std::span<const glm::dvec3> corners);

} // namespace daub
