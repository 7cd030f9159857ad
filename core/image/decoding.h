#pragma once

#include "core/image/bitmap.h"

#include <QByteArray>
#include <QStringList>

namespace daub {

/// The longest side of an image that is read.
inline constexpr int maxImageSide = 16384;

/// Throws if either side is longer than maxImageSide.
void checkImageSize(qint64 width, qint64 height);

/// The most pixels that a level's images may have in total, and separately a project's paint images: 16 GiB decoded.
inline constexpr qint64 maxSummedPixels = qint64(1) << 32;

/// Adds up pixel counts from image headers, so that an excess is refused before any image is decoded.
class PixelTally {
public:
    /// Throws once the total exceeds maxSummedPixels. A file that cannot be decoded adds nothing.
    void add(const QByteArray& file);

private:
    qint64 m_pixels = 0;
};

/// Whether to apply an image's EXIF orientation tag, with which cameras say which way is up. Engines ignore the tag.
enum class Orientation { AsStored, Upright };

/// Decodes PNG, JPEG, WebP, TGA, DDS, BMP, TIFF and whatever else Qt reads. Throws an Error with the cause.
ColorBitmap decodeImage(const QByteArray& file, Orientation orientation = Orientation::AsStored);

/// A pixel of data, with 16 bits a channel.
using DeepPixel = std::array<std::uint16_t, 4>;

/// The values of a PNG or a TIFF with 16 bits a channel, just as they are stored. None for any other file.
std::optional<Bitmap<DeepPixel>> decodeDeepImage(const QByteArray& file, Orientation orientation);

/// Throws if the file is truncated. The decoders of some formats silently make up the missing pixels.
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
