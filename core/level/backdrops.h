#pragma once

#include "core/level/level.h"

namespace daub {

// A backdrop is a vast surface, such as a ground plane or a sky dome, that would distort a level's apparent size.

/// The surfaces that are far larger than the region that holds nearly all triangles.
std::set<SurfaceId> backdropsOf(const Level& level);

Box3 boundsWithoutBackdrops(const Level& level);

/// The bounding box of the visible surfaces, backdrops included.
Box3 shownBounds(const Level& level, const Visibility& visibility);

} // namespace daub
