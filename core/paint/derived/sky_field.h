#pragma once

#include "core/material/rule.h"
#include "core/paint/derived/field.h"
#include "core/paint/derived/survey.h"

namespace daub {

/// It fades over `leastFadeMetres` at least. `survey` must outlive them.
Weights skyWeights(const Rule& rule, const Survey& survey, int lod, double leastFadeMetres);

} // namespace daub
