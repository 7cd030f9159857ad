#pragma once

#include "core/material/rule.h"
#include "core/paint/rules/fields/field.h"
#include "core/paint/rules/fields/survey.h"

namespace daub {

/// The weights of a hollows rule: 1 on flat faces, and where curved ground lies no higher than the ground around it.
/// `survey` must outlive the result.
Weights hollowWeights(const Rule& rule, const Survey& survey, int lod);

} // namespace daub
