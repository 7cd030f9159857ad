#pragma once

#include "core/paint/canvas/canvas.h"

namespace daub {

/// Hand paint over the paint of rules and paths. The resulting weight is `added + (1 - added) × derived × (1 -
/// erased)`.
struct MaskOverlay {
    const Mask& added;
    const Mask& derived;
    const Mask& erased;

    Mask whole() const;
    /// One tile of whole().
    Mask::Stored tile(TileIndex index) const;
};

/// One decal image composited over another. Neither has a background colour.
struct PixelOverlay {
    const DecalImage& upper;
    const DecalImage& lower;

    DecalImage whole() const;
    DecalImage::Stored tile(TileIndex index) const;
};

} // namespace daub
