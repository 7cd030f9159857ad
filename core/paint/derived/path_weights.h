#pragma once

#include "core/paint/derived/field_masks.h"

namespace daub {

/// What a path that paints a layer gives, on each face of its ground.
std::vector<FaceWeights> pathWeights(const Path& path, const Survey& survey, double leastFadeMetres,
                                     const Progress& progress);

} // namespace daub
