#pragma once

#include "core/document/reimport/level_match.h"
#include "core/paint/paint.h"

namespace daub {

// What the surfaces get that a reimport has added to a level.

/// The fills of the old level's surfaces, and of those that now belong to a filled object or have a filled material.
WholeFills carriedFills(const LevelMatch& match, const WholeFills& before);

/// Gives `paint`, which is on `level`, the copy roles of `before`, and each new copy of a mesh the paint that the other
/// copies share.
void paintNewCopies(const LevelMatch& match, const Level& level, const Paint& before, Paint& paint);

/// Gives each new level of detail the paint of its object's finest.
void paintNewLods(const LevelMatch& match, const Level& level, Paint& paint, double reachMetres,
                  const Progress& progress);

} // namespace daub
