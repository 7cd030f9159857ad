#pragma once

#include "core/image/bitmap.h"

#include <QByteArray>

namespace daub {

enum class PngChannels { Rgb, Rgba };

/// Encodes with the Up filter and libdeflate's fastest level. An export spends much of its time here, and Qt's
/// encoder is several times slower for a slightly smaller file.
QByteArray encodePng(const ColorBitmap& bitmap, PngChannels channels);

} // namespace daub
