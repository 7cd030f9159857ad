#pragma once

#include "core/base/small_list.h"
#include "core/paint/brush/dab.h"
#include "core/paint/canvas/mask_nodes.h"
#include "core/paint/sight/brush_sight.h"

namespace daub {

/// One straight segment of a stroke, with what the brush can see from there.
struct Sweep {
    Dab dab;
    BrushSight sight;

    /// Visits the tiles of a canvas that the sweep may reach.
    void forEachTileOn(const FaceMap& map, const std::function<void(TileIndex)>& visit) const;
};

/// The sweeps that reach one tile.
using Sweeps = SmallList<const Sweep*, 8>;

/// A face's weights before a stroke, and as the stroke has changed them so far.
struct StrokeWeights {
    const FaceMap& map;
    const Mask& before;
    const Mask& now;
    bool falls = false; ///< The brush lowers the weights.
};

/// A tile's weights after more sweeps of one stroke, or none if they are unchanged. They are computed at the resolution
/// that the brush and the existing paint need.
std::optional<Mask::Stored> sweptTile(const StrokeWeights& weights, TileIndex index, Sweeps sweeps);

} // namespace daub
