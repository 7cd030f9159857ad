#pragma once

#include "core/document/reimport/level_match.h"
#include "core/paint/decal.h"
#include "core/paint/path.h"

namespace daub {

// Decals and paths follow the surface under them. One whose surface is gone stays where it is.

Decal carriedDecal(const LevelMatch& match, const Decal& before, double reachMetres);
Path carriedPath(const LevelMatch& match, const Path& before, double reachMetres);

} // namespace daub
