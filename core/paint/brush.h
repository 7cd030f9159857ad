#pragma once

#include <algorithm>
#include <cstdint>

namespace daub {

/// How strongly a stroke or a fill adds a layer, or takes it away.
struct Flow {
    double opacity = 1;
    bool erase = false;

    /// The weight that `before` becomes under `coverage`, from 0 to 1.
    std::uint8_t applied(std::uint8_t before, float coverage) const
    {
        const float target = erase ? 0 : 255;
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative
        return std::uint8_t(float(before) + (target - float(before)) * float(opacity) * coverage + 0.5F);
    }
};

struct Brush {
    static constexpr double minRadiusMetres = 0.002;
    static constexpr double maxRadiusMetres = 16;

    double radiusMetres = 0.5;
    double hardness = 1; ///< The share of the radius that is painted in full.
    Flow flow;
    /// Paints all within the radius, seen from the brush or not: around edges, and through walls too.
    bool wrapsAround = false;
};

} // namespace daub
