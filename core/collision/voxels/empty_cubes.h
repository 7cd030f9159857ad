#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace daub {

/// For each octant of ray directions and each cell of a grid: the side, in cells and up to 255, of the largest empty
/// cube that starts at the cell and extends into that octant. A ray crosses the cube in one step. An octant's bits are
/// set for its negative axes, cells are indexed with x fastest, and space beyond the grid is empty.
using EmptyCubes = std::array<std::vector<std::uint8_t>, 8>;

EmptyCubes measureEmptyCubes(const std::vector<bool>& isSolid, glm::ivec3 size);

} // namespace daub
