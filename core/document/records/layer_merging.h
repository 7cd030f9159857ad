#pragma once

#include "core/paint/paint.h"

namespace daub {

/// An imported canvas whose layers have not yet been merged with those of other canvases.
struct LooseCanvas {
    struct Entry {
        Layer layer; ///< With no id.
        Mask mask;
    };

    Canvas canvas;              ///< With no masks.
    std::vector<Entry> entries; ///< In the order that they blend.
};

/// A version 1 record holds a layer's resolved tiling on one face. This sets a layer back to Tiling::Auto if Auto would
/// choose the same tiling on all its faces.
void restoreAutoTiling(std::vector<LooseCanvas>& canvases);

/// Merges equal layers of several canvases into level-wide layers, where each canvas can keep its layer order.
Paint mergeLayers(std::vector<LooseCanvas> canvases);

} // namespace daub
