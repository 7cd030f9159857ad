#pragma once

#include "core/level/level.h"

namespace daub {

/// The surfaces that a player collides with: collider helpers, and drawn objects at their finest level of detail. A
/// collision mesh replaces the object that it is named after. An object in `leftOut` is omitted along with its
/// collision meshes.
std::vector<SurfaceId> collidersOf(const Level& level, const std::set<SurfaceId>& leftOut = {});

} // namespace daub
