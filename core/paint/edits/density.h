#pragma once

#include "core/base/progress.h"
#include "core/paint/paint.h"

namespace daub {

/// The limit on tiles in all masks and decal pixels of a project together, counting each chunk as full.
inline constexpr qint64 maxProjectTiles = qint64(1) << 27;

/// Sets the project's density, resamples all that is painted, and draws the decals again. Throws if a face or the paint
/// would pass its limit.
PaintEdit changeDensity(const Level& level, const Paint& paint, double texelsPerMetre, const Progress& progress = {});

/// The default density, or a lower one if painting the whole area would not fit in memory.
double suggestedDensity(double areaSquareMetres);
/// The area in square metres of the surfaces that an engine shows up close, without the backdrops.
double paintableArea(const Level& level);

} // namespace daub
