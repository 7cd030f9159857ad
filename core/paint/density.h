#pragma once

#include "core/base/progress.h"
#include "core/paint/paint.h"

namespace daub {

/// In all masks and decal pixels of a project together, counting each chunk as full.
inline constexpr qint64 maxProjectTiles = qint64(1) << 27;

/// Sets the project's density, resamples all that is painted, and draws the decals again. Throws if a face or the paint
/// would pass its limit.
PaintEdit changeDensity(const Level& level, const Paint& paint, double texelsPerMetre, const Progress& progress = {});

/// The usual density, or for a level so large that painting it over would not fit in memory, a lower one.
double suggestedDensity(double areaSquareMetres);
/// Of the surfaces that an engine shows up close, without the backdrops.
double paintableArea(const Level& level);

} // namespace daub
