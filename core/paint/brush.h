#pragma once

#include "core/image/texture.h"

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

/// Confines a brush to where some measure of the surface lies in a range.
struct Limit {
    bool isOn = false;
    double min = 0;
    double max = 0;
};

struct Brush {
    static constexpr double minRadiusMetres = 0.002;
    static constexpr double maxRadiusMetres = 16;
    static constexpr double minSpacing = 0.05;
    static constexpr double maxSpacing = 2;

    double radiusMetres = 0.5;
    double hardness = 1; ///< The share of the radius that is painted in full.
    Flow flow;
    /// Paints all within the radius, seen from the brush or not: around edges, and through walls too.
    bool wrapsAround = false;

    Limit slopeDegrees{false, 0, 30}; ///< A floor has 0, a wall 90 and a ceiling 180.
    Limit heightMetres{false, 0, 1};

    /// With a tip, a stroke is a row of dabs of this image.
    TexturePtr tip;
    double spacing = 0.5;  ///< Between those dabs, in diameters.
    bool turnsTip = false; ///< Each of them is turned another way.

    bool pressureSizes = true;
    bool pressureFades = false;

    double spacingMetres() const { return 2 * radiusMetres * spacing; }

    /// The brush under a pen's pressure, from 0 to 1.
    Brush pressed(double pressure) const
    {
        Brush brush = *this;
        if (pressureSizes)
            brush.radiusMetres = std::max(radiusMetres * pressure, minRadiusMetres);
        if (pressureFades)
            brush.flow.opacity *= pressure;
        return brush;
    }
};

} // namespace daub
