#pragma once

#include "core/level/level.h"

namespace daub {

/// Whether two surfaces are of one kind: both helpers or both drawn, and at the same level of detail. Surfaces of
/// different kinds lie in the same place, and must not get each other's paint.
bool haveSameRole(const Surface& first, const Surface& second);

/// For each surface of `before`, the surface of `after` that it has become, if any. They are recognised by their names,
/// their places and their shapes, so that any one of those may have changed.
std::vector<std::optional<SurfaceId>> pairSurfaces(const Level& before, const Level& after);

} // namespace daub
