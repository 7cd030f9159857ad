#pragma once

#include "core/material/rule.h"
#include "core/paint/derived/field.h"

namespace daub {

Weights slopeWeights(const Rule& rule);

/// It fades over `leastFadeMetres` at least.
Weights heightWeights(const Rule& rule, double leastFadeMetres);

} // namespace daub
