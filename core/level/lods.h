#pragma once

#include "core/level/level.h"

namespace daub {

// An object's levels of detail show one at a time, and all take what is painted on the one that shows.

/// Where `point` lies on its object when the level is seen at level of detail `index`. It is `point` itself if that is
/// on no object with levels of detail, or already on that level.
SurfacePoint atLod(const Level& level, const SurfacePoint& point, int index);

/// `surfaces`, and all other levels of detail of their objects.
std::set<SurfaceId> withAllLods(const Level& level, std::set<SurfaceId> surfaces);

} // namespace daub
