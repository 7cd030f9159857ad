#pragma once

#include "core/paint/paint.h"

namespace daub {

/// A canvas whose layers are still its own.
struct LooseCanvas {
    struct Entry {
        Layer layer; ///< With no id.
        Mask mask;
    };

    Canvas canvas;              ///< With no masks.
    std::vector<Entry> entries; ///< In the order that they blend.
};

/// A version 1 record holds the tiling that a layer has on one face. This gives Auto to each layer for which that
/// would choose just what all its faces have.
void restoreAutoTiling(std::vector<LooseCanvas>& canvases);

/// Makes level-wide layers of those that are the same on several canvases, as far as each canvas keeps its order.
Paint mergeLayers(std::vector<LooseCanvas> canvases);

} // namespace daub
