#pragma once

#include "core/paint/decal_layer.h"
#include "core/paint/scope.h"

namespace daub {

/// Whether the object under its centre is hidden or locked, so that it may not be changed.
bool isLocked(const Level& level, const Decal& decal, const Scope& scope);

// Changed copies of a decal.

/// Anticlockwise from upright, from -180 to 180.
double rotationDegreesOf(const Decal& decal);
Decal turnedTo(Decal decal, double rotationDegrees);
/// Its height and depth keep their ratio to the width, which stops where a side meets its limit.
Decal resizedTo(Decal decal, double widthMetres);
/// Only its height changes.
Decal stretchedTo(Decal decal, double heightMetres);
/// With other words, in letters of the same size. Throws as drawLettering does.
Decal letteredWith(Decal decal, const Lettering& lettering);
/// Centred on `point` and lying on its surface, with the same rotation.
Decal movedTo(const Level& level, Decal decal, const SurfacePoint& point);
/// Spares the hidden and locked surfaces that it reaches, and ignores the hidden ones, unless it reached them `before`.
Decal confinedTo(const Level& level, Decal decal, const Scope& scope, const Decal* before = nullptr);

// Changes to the decal at `index` of a Paint.

PaintEdit changeDecal(const Level& level, const Paint& paint, std::size_t index, const Decal& decal, MipCache& mips);
PaintEdit removeDecal(const Level& level, const Paint& paint, std::size_t index);
PaintEdit reorderDecal(const Level& level, const Paint& paint, std::size_t index, std::size_t position);
/// Turns it into decal pixels, which lie under all remaining decals.
PaintEdit mergeDecal(const Level& level, const Paint& paint, std::size_t index);

} // namespace daub
