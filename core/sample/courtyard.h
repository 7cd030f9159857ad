#pragma once

#include "core/level/level.h"

namespace daub {

/// The sample's level, unpainted: 12 × 10 m around the origin, with its ground at height 0.
LevelPtr buildCourtyard();

} // namespace daub
