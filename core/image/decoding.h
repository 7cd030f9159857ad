#pragma once

#include "core/image/bitmap.h"

#include <QByteArray>
#include <QStringList>

namespace daub {

/// The longest side of an image that is read.
inline constexpr int maxImageSide = 16384;

/// Throws if an image of this size is past that limit.
void checkImageSize(qint64 width, qint64 height);

/// A camera stores its pixels as its sensor has them, and adds a tag that says which way is up. Engines ignore it.
enum class Orientation { AsStored, Upright };

/// Decodes PNG, JPEG, WebP, TGA, DDS, BMP, TIFF and whatever else Qt reads. Throws an Error with the cause.
ColorBitmap decodeImage(const QByteArray& file, Orientation orientation = Orientation::AsStored);

/// Throws if the file ends before its last pixel. The readers of some formats make up the rest without a word.
void checkImageIsWhole(const QByteArray& file);

/// Whether the file has a tag that turns or mirrors it.
bool hasOrientationTag(const QByteArray& file);

/// The media type of an image file, such as "image/png", for the formats that glTF allows; otherwise empty.
QString gltfMediaType(const QByteArray& file);

} // namespace daub
