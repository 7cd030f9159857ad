#pragma once

#include "core/sample/relief.h"

namespace daub {

// The marks that age leaves on stone, brick and plaster. Each changes the point at `pixel` by an `amount` from 0 to 1.

/// Small dark pits.
inline void addPits(ReliefPoint& point, glm::ivec2 pixel, float amount)
{
    const float pit = shareBetween(0, 0.8, cloudAt(pixel, 2, 5) + 0.5F * cloudAt(pixel, 16, 6) - 3 + 1.5F * amount);
    point.heightPixels -= 1.2F * pit;
    point.color *= 1 - 0.2F * pit;
}

/// Wandering hairline cracks.
inline void addHairlines(ReliefPoint& point, glm::ivec2 pixel, float amount)
{
    const float presence = shareBetween(0, 1, cloudAt(pixel, 32, 82) - 1.6F + 2 * amount);
    const float crack =
        presence * shareBetween(0.09, 0.02, std::abs(facetAt(pixel, 83) + 0.1F * cloudAt(pixel, 8, 84)));
    point.heightPixels -= crack;
    point.color *= 1 - 0.3F * crack;
}

/// Soot, and the streaks that rain leaves.
inline void addGrime(ReliefPoint& point, glm::ivec2 pixel, float amount)
{
    const float streaks = cloudAt({pixel.x * 7, pixel.y}, 64, 100);
    dye(point, 0x3E3A32, amount * shareBetween(-0.3, 3.5, cloudAt(pixel, 64, 101) + 0.6F * streaks));
}

/// Colonies of pale lichen spots.
inline void addLichen(ReliefPoint& point, glm::ivec2 pixel, float amount)
{
    const float growth = shareBetween(0, 0.5, cloudAt(pixel, 4, 7) + 0.7F * cloudAt(pixel, 32, 8) - 3.2F + 2 * amount);
    dye(point, 0xA9AC9A, growth * (0.5F + 0.12F * cloudAt(pixel, 1, 9)));
    point.roughness = glm::mix(point.roughness, 0.95F, growth);
}

} // namespace daub
