#pragma once

#include <glm/glm.hpp>

#include <array>
#include <span>
#include <vector>

namespace daub {

/// Cuts a polygon into two triangles fewer than it has corners, which turn the same way as it does. They are given as
/// positions in `corners`. It may be concave or bent, and may reach a hole along a pair of edges that coincide.
std::vector<std::array<std::size_t, 3>> triangulate(std::span<const glm::dvec3> corners);

} // namespace daub
