#pragma once

#include "core/document/reimport/level_match.h"
#include "core/paint/paint.h"

namespace daub {

/// The painted faces of the old level, as far as the new one still has them. One sculpted triangle can change how all
/// of a terrain would be divided into faces, and paint that changed faces would have to be resampled. Surfaces that are
/// divided in the same way anyway are left out.
GivenFaces keptFaces(const LevelMatch& match, const Paint& paint);

} // namespace daub
