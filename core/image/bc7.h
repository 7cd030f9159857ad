#pragma once

#include "core/image/bitmap.h"

namespace daub {

/// 4 × 4 pixels, row by row.
using PixelBlock = std::array<Rgba8, 16>;

/// Decodes 16 bytes of BC7, which is BPTC in the Khronos Data Format Specification. libsquish does not know it.
PixelBlock decodeBc7(const char* block);

} // namespace daub
