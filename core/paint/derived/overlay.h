#pragma once

#include "core/paint/canvas.h"

namespace daub {

/// Hand paint over what rules and paths give. Each of the three is a weight, and it comes to
/// `added + (1 - added) × derived × (1 - erased)`.
struct MaskOverlay {
    const Mask& added;
    const Mask& derived;
    const Mask& erased;

    Mask whole() const;
    /// One tile of that.
    Mask::Stored tile(TileIndex index) const;
};

/// Decal pixels over others. Neither has a background.
struct PixelOverlay {
    const DecalImage& upper;
    const DecalImage& lower;

    DecalImage whole() const;
    DecalImage::Stored tile(TileIndex index) const;
};

} // namespace daub
