#pragma once

#include "core/material/rule.h"
#include "core/paint/rules/fields/field.h"
#include "core/paint/rules/fields/survey.h"

namespace daub {

/// The weights of a sky rule, which fade over at least `leastFadeMetres`. `survey` must outlive the result.
Weights skyWeights(const Rule& rule, const Survey& survey, int lod, double leastFadeMetres);

} // namespace daub
