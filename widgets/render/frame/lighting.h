#pragma once

#include "core/document/outlook.h"
#include "core/image/sky.h"

namespace daub {

struct Lighting {
    LightSetup setup;
    SkyPtr sky; ///< Loaded from the setup's path. Null for the built-in sky.

    bool operator==(const Lighting&) const = default;

    /// The sun as it shines: the sky's, or else the level's, or else the built-in one, moved and dimmed by the setup.
    Sun sun(const std::optional<Sun>& ofLevel) const;
    /// The turn of the sky about the vertical that brings its sun to the setup's side.
    glm::dmat3 worldFromSky() const;
};

} // namespace daub
