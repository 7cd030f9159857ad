#pragma once

#include "core/level/level.h"

namespace daub {

// A level may lie in the middle of a vast, plain ground or under a sky dome, which say nothing of its size.

/// The surfaces that reach far beyond where nearly all triangles are.
std::set<SurfaceId> backdropsOf(const Level& level);

Box3 boundsWithoutBackdrops(const Level& level);

/// Of the surfaces that show, backdrops too.
Box3 shownBounds(const Level& level, const Visibility& visibility);

} // namespace daub
