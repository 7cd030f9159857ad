#pragma once

#include "core/image/bitmap.h"

#include <QByteArray>
#include <QStringList>

namespace daub {

/// The longest side of an image that is read.
inline constexpr int maxImageSide = 16384;

/// Throws if an image of this size is past that limit.
void checkImageSize(qint64 width, qint64 height);

/// That the images of a level may have together, and those of a project's paint. Decoded, they take 16 GiB.
inline constexpr qint64 maxSummedPixels = qint64(1) << 32;

/// Adds up images from their headers, so that too many are refused before any is decoded.
class PixelTally {
public:
    /// Throws once the sum is past that limit. A file that cannot be decoded counts as nothing.
    void add(const QByteArray& file);

private:
    qint64 m_pixels = 0;
};

/// A camera stores its pixels as its sensor has them, and adds a tag that says which way is up. Engines ignore it.
enum class Orientation { AsStored, Upright };

/// Decodes PNG, JPEG, WebP, TGA, DDS, BMP, TIFF and whatever else Qt reads. Throws an Error with the cause.
ColorBitmap decodeImage(const QByteArray& file, Orientation orientation = Orientation::AsStored);

/// Throws if the file ends before its last pixel. The readers of some formats make up the rest without a word.
void checkImageIsWhole(const QByteArray& file);

/// The size in the file's header. 0 if the format is not known.
glm::ivec2 statedSize(const QByteArray& file, Orientation orientation = Orientation::AsStored);

/// The file's EXIF orientation, from 1 to 8. It is 1 for an image that is stored upright.
int orientationTag(const QByteArray& file);
/// Whether the file has a tag that turns or mirrors it.
inline bool hasOrientationTag(const QByteArray& file)
{
    return orientationTag(file) != 1;
}

/// The media type of an image file, such as "image/png", for the formats that glTF allows; otherwise empty.
QString gltfMediaType(const QByteArray& file);

} // namespace daub
