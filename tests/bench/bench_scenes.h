#pragma once

#include "core/level/level.h"

class QDir;

namespace daub {

/// Writes the projects to bake, their five textures, and the levels to open.
void writeBenchScenes(const QDir& folder);

/// Spread evenly by area, and always the same.
std::vector<SurfacePoint> randomPointsOn(const Level& level, int count);

} // namespace daub
