#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace daub {

/// For each octant of directions and each cell of a grid: how many cells long the empty cube is that starts at the cell
/// and lies that way, up to 255. A ray leaps through it in one step. An octant's bits are set on the axes where it
/// falls, cells are listed with x fastest, and beyond the grid all is empty.
using EmptyCubes = std::array<std::vector<std::uint8_t>, 8>;

EmptyCubes measureEmptyCubes(const std::vector<bool>& isSolid, glm::ivec3 size);

} // namespace daub
