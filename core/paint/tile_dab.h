#pragma once

#include "core/base/small_list.h"
#include "core/paint/brush_sight.h"
#include "core/paint/dab.h"
#include "core/paint/mask_nodes.h"

namespace daub {

/// One straight piece of a stroke, with what the brush sees from there.
struct Sweep {
    Dab dab;
    BrushSight sight;

    /// Visits the tiles of a canvas that it may reach.
    void forEachTileOn(const FaceMap& map, const std::function<void(TileIndex)>& visit) const;
};

/// Those that reach one tile.
using Sweeps = SmallList<const Sweep*, 8>;

/// A face's weights as a stroke found them, and as it has moved them so far.
struct StrokeWeights {
    const FaceMap& map;
    const Mask& before;
    const Mask& now;
    bool falls = false; ///< The brush lowers them.
};

/// A tile's weights after some more sweeps of one stroke, if they differ. They are worked out at the resolution that
/// the brush and the paint there need.
std::optional<Mask::Stored> sweptTile(const StrokeWeights& weights, TileIndex index, Sweeps sweeps);

} // namespace daub
