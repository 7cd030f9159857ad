#pragma once

#include "core/image/bitmap.h"
#include "core/image/color.h"

#include <memory>

struct astcenc_context;

namespace daub {

/// Formats that a GPU reads without unpacking. Both hold 4 × 4 pixels in 16 bytes. Desktops have BC, and phones ASTC.
enum class BlockFormat { Bc3, Astc };

/// Compresses images, one at a time and on all cores.
class BlockEncoder {
public:
    static constexpr int blockSide = 4;
    static constexpr int blockBytes = 16;

    BlockEncoder(BlockFormat format, Encoding encoding);

    /// The image's blocks, in reading order.
    QByteArray blocksOf(const ColorBitmap& image);

private:
    std::shared_ptr<astcenc_context> m_astc; ///< Null for BC3.
    std::size_t m_threads;
};

} // namespace daub
