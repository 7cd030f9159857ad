#pragma once

#include "core/paint/rules/fields/field_masks.h"

namespace daub {

/// The weights of a path that paints a layer, on each face under it.
std::vector<FaceWeights> pathWeights(const Path& path, const Survey& survey, double leastFadeMetres,
                                     const Progress& progress);

} // namespace daub
