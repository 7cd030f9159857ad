#pragma once

#include "core/paint/derived/field_masks.h"

namespace daub {

/// What `rules` give together, on each face that they may paint. `survey` must outlive that.
std::vector<FaceWeights> ruleWeights(const std::vector<Rule>& rules, const Survey& survey, double leastFadeMetres,
                                     Sharpness sharpness, const Progress& progress);

/// A sentence for each name in the layer's rules that matches nothing.
Warnings unmatchedNames(const Level& level, const Layer& layer);

} // namespace daub
