#pragma once

#include "core/image/bitmap.h"

namespace daub {

/// 4 × 4 pixels, row by row.
using PixelBlock = std::array<Rgba8, 16>;

/// Decodes a 16-byte block of BC7 (BPTC in the Khronos Data Format Specification), which libsquish does not support.
PixelBlock decodeBc7(const char* block);

} // namespace daub
