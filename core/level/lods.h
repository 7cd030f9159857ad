#pragma once

#include "core/level/level.h"

namespace daub {

// An object shows one level of detail (LOD) at a time, and paint on the visible LOD goes onto all of them.

/// The point that corresponds to `point` on its object's LOD `index`. Returns `point` itself if the object has no LODs,
/// or the point is already on that LOD.
SurfacePoint atLod(const Level& level, const SurfacePoint& point, int index);

/// `surfaces`, and all other levels of detail of their objects.
std::set<SurfaceId> withAllLods(const Level& level, std::set<SurfaceId> surfaces);

} // namespace daub
