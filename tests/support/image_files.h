#pragma once

#include "core/image/bitmap.h"

#include <QByteArray>

namespace daub {

/// `image` encoded by Qt's own writer.
QByteArray imageFile(const ColorBitmap& image, const char* format, bool isProgressive = false);

/// A JPEG of the `quadrants`, stored 32 wide and 64 high, with the EXIF tag for a quarter turn clockwise.
QByteArray sidewaysPhoto();

/// A panorama of 64 × 32 pixels in Radiance's HDR format, with runs. `upper` and `lower` are the bytes of its halves'
/// pixels.
QByteArray radianceFile(const QByteArray& upper, const QByteArray& lower);

QByteArray ddsFile(const char* fourLetters, glm::ivec2 size, const QByteArray& data);
QByteArray ddsFile(int dxgiFormat, glm::ivec2 size, const QByteArray& data);

} // namespace daub
