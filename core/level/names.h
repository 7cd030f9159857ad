#pragma once

#include "core/level/level.h"

namespace daub {

// In a name that is looked for, * stands for any text.

/// Those of the objects with one of the names, at all levels of detail.
std::set<SurfaceId> surfacesOfObjects(const Level& level, const QStringList& names);

std::set<SurfaceId> surfacesOfMaterials(const Level& level, const QStringList& names);

} // namespace daub
