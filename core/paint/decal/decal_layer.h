#pragma once

#include "core/image/mip_chain.h"
#include "core/paint/decal/decal_projection.h"
#include "core/paint/paint.h"

namespace daub {

/// Adds `decal` on top of the others, under a new id. Throws if it is larger than Decal::maxSideMetres.
PaintEdit stampDecal(const Level& level, const Paint& paint, const Decal& decal);
/// Like stampDecal above, with a mip cache that many stamps can share.
PaintEdit stampDecal(const Level& level, const Paint& paint, const Decal& decal, MipCache& mips);

/// Replaces the list of decals, and redraws only the tiles under those that differ.
PaintEdit setDecals(const Level& level, const Paint& paint, std::vector<Decal> decals);
/// Like setDecals above, with a mip cache that a drag can keep from one change to the next.
PaintEdit setDecals(const Level& level, const Paint& paint, std::vector<Decal> decals, MipCache& mips);

/// Replaces the list of decals, and redraws the tiles under `changed`.
PaintEdit redrawUnder(const Level& level, const Paint& paint, std::vector<Decal> decals,
                      const std::vector<Decal>& changed, MipCache& mips);

using TileSets = std::map<FaceId, std::set<TileIndex>>;

/// Draws `tiles` of the decal layers afresh. Their canvases must be in `edit`.
void redrawDecalTiles(const Level& level, const std::vector<Decal>& decals, const TileSets& tiles, MipCache& mips,
                      PaintEdit& edit);

/// Draws every canvas's decal layer afresh, from its decal pixels and the decals.
PaintEdit redrawDecalLayers(const Level& level, const Paint& paint, const Progress& progress = {});

} // namespace daub
