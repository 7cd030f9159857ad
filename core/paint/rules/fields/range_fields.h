#pragma once

#include "core/material/rule.h"
#include "core/paint/rules/fields/field.h"

namespace daub {

Weights slopeWeights(const Rule& rule);

/// The weights of a height rule. They fade over at least `leastFadeMetres`.
Weights heightWeights(const Rule& rule, double leastFadeMetres);

} // namespace daub
