#pragma once

#include "core/image/texture.h"

#include <algorithm>
#include <cstdint>

namespace daub {

/// How strongly a stroke or a fill adds a layer, or takes it away.
struct Flow {
    double opacity = 1;
    bool erase = false;

    /// The mask weight that `before` becomes under a brush `coverage` from 0 to 1.
    std::uint8_t applied(std::uint8_t before, float coverage) const
    {
        const float target = erase ? 0 : 255;
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative
        return std::uint8_t(float(before) + (target - float(before)) * float(opacity) * coverage + 0.5F);
    }
};

/// Confines a brush to where the surface's slope or height lies in a range.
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
    static constexpr double minRate = 0.02;
    static constexpr double maxScatter = 4;
    static constexpr double maxStabiliserMetres = 16;

    double radiusMetres = 0.5;
    double hardness = 1; ///< The share of the radius that is painted in full.
    Flow flow;
    /// Paints everything within the radius, visible from the brush or not: around edges, and through walls too.
    bool wrapsAround = false;

    Limit slopeDegrees{false, 0, 30}; ///< A floor has 0, a wall 90 and a ceiling 180.
    Limit heightMetres{false, 0, 1};

    /// The image that shapes each dab. Null for a round brush.
    TexturePtr tip;
    double spacing = 0.5;  ///< The distance between dabs, in diameters.
    bool turnsTip = false; ///< Each dab is rotated by a different angle.

    bool pressureSizes = true;
    bool pressureFades = false;

    /// The fraction of the way to the brush's opacity that one dab goes. Below 1, overlapping dabs build up.
    double rate = 1;
    bool followsStroke = false;  ///< The tip's right side points along the stroke.
    double scatter = 0;          ///< How far a dab may land from the stroke, in diameters.
    double sizeJitter = 0;       ///< The largest fraction by which a dab may shrink at random.
    double stabiliserMetres = 0; ///< The brush is pulled behind the pointer on a string this long.
    bool keepsToObject = false;  ///< Paints only the object that the stroke began on.

    /// Whether a stroke is a row of dabs, and not one even line.
    bool isDabbed() const { return tip || rate < 1 || scatter > 0 || sizeJitter > 0; }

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
