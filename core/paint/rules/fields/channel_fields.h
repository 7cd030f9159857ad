#pragma once

#include "core/paint/rules/fields/field.h"
#include "core/paint/rules/fields/survey.h"

namespace daub {

/// 0 beyond the image's bounds, and on a mesh that lacks its UV set.
Weights imageWeights(const Rule& rule, const Survey& survey);
/// 0 on a mesh that lacks the rule's set of colours.
Weights vertexColorWeights(const Rule& rule, const Level& level);

/// Whether any mesh has the UV set or the colours that the rule reads, if it reads any.
bool hasSetFor(const Rule& rule, const Level& level);

} // namespace daub
