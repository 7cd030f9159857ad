#pragma once

#include "core/material/rule.h"
#include "core/paint/derived/field.h"

namespace daub {

/// Smooth noise through all of space, so that it runs on from face to face. Its bumps are about 1 across, with finer
/// ones on top. It has a mean of 0 and a deviation of 1.
float spaceNoise(glm::dvec3 point, int seed);

Weights noiseWeights(const Rule& rule);

} // namespace daub
