#pragma once

#include "core/paint/paint.h"

namespace daub {

/// A canvas whose layers are still its own.
struct LooseCanvas {
    struct Entry {
        Layer layer; ///< With no id, and a tiling that is not Auto.
        Mask mask;
    };

    Canvas canvas;              ///< With no masks.
    std::vector<Entry> entries; ///< In the order that they blend.
};

/// Makes level-wide layers of those that are the same on several canvases, as far as each canvas keeps its order.
Paint mergeLayers(std::vector<LooseCanvas> canvases);

} // namespace daub
