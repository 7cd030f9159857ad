#pragma once

#include "core/level/level.h"

namespace daub {

/// The surfaces that a player collides with: the helpers that are colliders, and the drawn objects at their finest,
/// except that a collision mesh takes the place of the object that it is named after. An object that is `leftOut` takes
/// its collision meshes with it.
std::vector<SurfaceId> collidersOf(const Level& level, const std::set<SurfaceId>& leftOut = {});

} // namespace daub
