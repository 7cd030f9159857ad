#pragma once

#include "core/material/layer.h"
#include "core/sample/relief.h"

namespace daub {

/// A material with colour, normal, height, roughness and occlusion maps. Its colours are darker in hollows, but hold no
/// light from any direction. The colour and normal maps are `sidePixels` wide: fieldSide, or half of it.
Layer materialOfRelief(const QString& name, const Relief& relief, int sidePixels);

/// A decal of things that lie on a transparent ground at height 0. A decal has only colours, so they hold soft light
/// and shadows. `towardsLight` is how many pixels the light's ray moves across the image as it rises by one.
ColorBitmap decalOfRelief(const Relief& relief, glm::vec2 towardsLight);

} // namespace daub
