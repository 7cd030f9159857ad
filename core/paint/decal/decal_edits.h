#pragma once

#include "core/paint/decal/decal_layer.h"
#include "core/paint/scope.h"

namespace daub {

/// Whether the object under the decal's centre is hidden or locked, so that the decal may not be changed.
bool isLocked(const Level& level, const Decal& decal, const Scope& scope);

// Changed copies of a decal.

/// The decal's rotation, anticlockwise from upright, from -180 to 180.
double rotationDegreesOf(const Decal& decal);
Decal turnedTo(Decal decal, double rotationDegrees);
/// Scales the height and depth with the width, which is clamped so that no side passes its limit.
Decal resizedTo(Decal decal, double widthMetres);
/// Changes only the height.
Decal stretchedTo(Decal decal, double heightMetres);
/// Replaces the text, and keeps the size of the letters. Throws as drawLettering does.
Decal letteredWith(Decal decal, const Lettering& lettering);
/// Centres the decal on `point`, flat on the surface there, and keeps its rotation.
Decal movedTo(const Level& level, Decal decal, const SurfacePoint& point);
/// Fills in Decal::spared, Decal::ignored and Decal::copyNodes from `scope`. Surfaces that `before` reached keep their
/// status, and the decal keeps its copies while it stays on one of them.
Decal confinedTo(const Level& level, const Paint& paint, Decal decal, const Scope& scope,
                 const Decal* before = nullptr);

// Changes to the decal at `index` of a Paint.

PaintEdit changeDecal(const Level& level, const Paint& paint, std::size_t index, const Decal& decal, MipCache& mips);
PaintEdit removeDecal(const Level& level, const Paint& paint, std::size_t index);
PaintEdit reorderDecal(const Level& level, const Paint& paint, std::size_t index, std::size_t position);
/// Turns the decal into decal pixels, which lie under all remaining decals.
PaintEdit mergeDecal(const Level& level, const Paint& paint, std::size_t index);

} // namespace daub
