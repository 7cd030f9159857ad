#pragma once

#include "core/paint/paint.h"

namespace daub {

/// Adds `decal` on top of the others. Throws if it is larger than Decal::maxSideMetres.
PaintEdit stampDecal(const Level& level, const Paint& paint, const Decal& decal);

/// Replaces the list of decals, and redraws only the tiles under those that differ.
PaintEdit setDecals(const Level& level, const Paint& paint, std::vector<Decal> decals);

/// Draws every canvas's decal layer afresh, from its decal pixels and the decals.
PaintEdit redrawDecalLayers(const Level& level, const Paint& paint, const Progress& progress = {});

} // namespace daub
