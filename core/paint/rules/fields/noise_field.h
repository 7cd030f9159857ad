#pragma once

#include "core/material/rule.h"
#include "core/paint/rules/fields/field.h"

namespace daub {

/// Smooth 3D noise, which is therefore continuous from face to face. Its features are about `metres` across, with finer
/// octaves on top. It has a mean of 0 and a standard deviation of 1.
void sampleNoise(const Places& places, double metres, int seed, Places::Values& values);

Weights noiseWeights(const Rule& rule);

} // namespace daub
