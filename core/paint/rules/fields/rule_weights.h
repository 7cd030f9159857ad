#pragma once

#include "core/paint/rules/fields/field_masks.h"

namespace daub {

/// The combined weights of `rules`, on each face that they may paint. `survey` must outlive the result.
std::vector<FaceWeights> ruleWeights(const std::vector<Rule>& rules, const Survey& survey, double leastFadeMetres,
                                     const Progress& progress);

/// A sentence for each name in the layer's rules that matches nothing, and for each set that no mesh has.
Warnings unmatchedNames(const Level& level, const Layer& layer);

} // namespace daub
