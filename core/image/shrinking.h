#pragma once

#include "core/image/mip_chain.h"

namespace daub {

/// The image at half its size, rounded down, averaged as a GPU's next mip would be.
ColorBitmap halved(const ColorBitmap& pixels, TexelKind kind);

/// The texture, halved until no side is longer than `side`. Null gives null.
TexturePtr shrunkTo(const TexturePtr& texture, int side, TexelKind kind);

} // namespace daub
