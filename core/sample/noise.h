#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace daub {

// Tileable patterns over the unit square. Each `seed` gives a different pattern.

/// A random value from 0 to 1 for each cell, unrelated to its neighbours' values.
float randomAt(glm::ivec2 cell, std::uint32_t seed);

/// Smooth noise of about -1 to 1: `cells` bumps along each axis, and `octaves` - 1 finer ones on top.
float noise(glm::vec2 uv, glm::ivec2 cells, int octaves, std::uint32_t seed);

inline float noise(glm::vec2 uv, int cells, int octaves, std::uint32_t seed)
{
    return noise(uv, glm::ivec2(cells), octaves, seed);
}

/// A smooth minimum of `a` and `b`, rounded over `radius`.
inline float roundedMin(float a, float b, float radius)
{
    const float overlap = std::max(radius - std::abs(a - b), 0.0F);
    return std::min(a, b) - overlap * overlap * (0.25F / radius);
}

/// The stone, brick or plank that a point lies in.
struct Cell {
    float random = 0;  ///< A random value from 0 to 1, constant over the cell.
    float inset = 0;   ///< The distance to the cell's border, as a share of the unit square's side.
    glm::vec2 local{}; ///< The point, measured from the cell's centre in cells.
};

/// Irregular cells with rounded corners, `cells` along each axis.
Cell pebbleAt(glm::vec2 uv, int cells, std::uint32_t seed);

} // namespace daub
