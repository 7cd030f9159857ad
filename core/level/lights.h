#pragma once

#include "core/image/sky.h"
#include "core/level/level.h"

namespace daub {

/// A point light or a spot light.
struct Lamp {
    /// Light falls off as 1 / (distance² + this), so that the wall behind a torch is not burnt out.
    static constexpr double softnessSquareMetres = 0.5;

    glm::dvec3 position{};
    glm::dvec3 axis{0, 0, -1};
    glm::dvec3 color{1}; ///< Linear, and scaled by its intensity.
    double rangeMetres = std::numeric_limits<double>::infinity();
    /// The cosines of the angles from the axis at which its light starts to fade, and ends. A point light's are below
    /// -1.
    glm::dvec2 coneCosines{-2, -3};

    double intensity() const { return std::max({color.r, color.g, color.b}); }
};

struct LevelLights {
    std::optional<Sun> sun; ///< The first directional light, as bright as the usual sun.
    std::vector<Lamp> lamps;
};

/// The level's lights from KHR_lights_punctual, leaving out any that are not valid. Exporters disagree about their
/// units by factors of thousands, so the lamps are scaled together until a typical one lights its surroundings well.
LevelLights lightsOf(const Level& level);

} // namespace daub
