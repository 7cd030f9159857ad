#pragma once

#include "core/level/surface.h"

namespace daub {

inline constexpr std::uint32_t noNeighbour = 0xFFFFFFFF;

/// The triangle across each edge of a triangle. Edge i runs from corner i of Surface::vertices to the next.
using Neighbours = std::array<std::uint32_t, 3>;

/// For each of `points`, the index of the first point that is equal to it.
std::vector<std::uint32_t> weld(const std::vector<glm::dvec3>& points);

/// Pairs up triangles that run along an edge in opposite directions, with positions welded at 0.1 mm. Where more than
/// two meet at an edge, the triangles with the closest `normals` are paired.
std::vector<Neighbours> findNeighbours(const Surface& surface, const std::vector<glm::vec3>& normals);

} // namespace daub
