#pragma once

#include "core/level/level.h"

namespace daub {

// Finds surfaces by name. In a name that is searched for, * matches any text.

/// The surfaces of the objects that match any of `names`, at all levels of detail.
std::set<SurfaceId> surfacesOfObjects(const Level& level, const QStringList& names);

std::set<SurfaceId> surfacesOfMaterials(const Level& level, const QStringList& names);

} // namespace daub
