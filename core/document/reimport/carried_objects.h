#pragma once

#include "core/document/reimport/level_match.h"
#include "core/paint/decal.h"
#include "core/paint/path.h"

namespace daub {

// Decals and paths follow the surface under them. One whose surface is gone stays where it is.

/// The decal, and one more for each object that shared it and is a copy no longer.
std::vector<Decal> carriedDecals(const LevelMatch& match, const Decal& before, double reachMetres);
/// The layer with its images from above still on the ground, whatever has changed the level's bounds.
Layer carriedLayer(const LevelMatch& match, Layer layer);
Path carriedPath(const LevelMatch& match, const Path& before, double reachMetres);

} // namespace daub
