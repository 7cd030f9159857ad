#pragma once

#include "core/level/level.h"

namespace daub {

/// The level's terrains: wide surfaces that are mostly curved and face up.
std::set<SurfaceId> terrainsOf(const Level& level);

} // namespace daub
