#pragma once

#include "core/image/decoding.h"

#include <QByteArray>
#include <QImage>
#include <QString>

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace daub {

/// An image file's encoded bytes, without its metadata. Saving and exporting pass these bytes on.
struct TextureFile {
    QString name;
    QByteArray bytes;                                ///< Empty for an image that is derived from other images.
    QString path;                                    ///< The absolute path that the image was loaded from, if any.
    Orientation orientation = Orientation::AsStored; ///< Upright only if the file's tag turns or mirrors the image.
};

/// An image that never changes. Decoded, a 4K texture set takes 320 MiB, so a large image is decoded only on demand.
/// Any thread may use it.
class Texture : public TextureFile {
public:
    using PixelMaker = std::function<ColorBitmap()>;

    /// `original` is set if this is a smaller copy of another texture.
    Texture(TextureFile file, glm::ivec2 size, PixelMaker makePixels, std::shared_ptr<const Texture> original = {});
    Texture(TextureFile file, ColorBitmap pixels);

    glm::ivec2 size() const { return m_size; }
    /// The pixels, which the texture caches from then on. Use this for an image that is read again and again.
    const ColorBitmap& pixels() const;
    /// A copy of the pixels, which a large texture does not cache. Use this for a layer's maps.
    ColorBitmap copyOfPixels() const;
    bool isOpaque() const;
    /// Textures with the same digest have the same pixels. A texture that comes from a file is not decoded for this.
    QByteArray digest() const;

private:
    /// Throws if the image turns out to be damaged.
    ColorBitmap makePixels() const;

    glm::ivec2 m_size;
    PixelMaker m_makePixels;
    std::shared_ptr<const Texture> m_original;
    mutable std::mutex m_mutex;
    mutable std::optional<ColorBitmap> m_pixels;
    mutable std::optional<bool> m_isOpaque;
    mutable QByteArray m_digest;
};

using TexturePtr = std::shared_ptr<const Texture>;

/// Opens bytes that Daub has decoded before, such as a project's. For a large image it reads only the header.
TexturePtr openTexture(TextureFile file);
/// Decodes all of the image, so that damage shows now. Throws an Error with the cause.
TexturePtr decodeTexture(const QString& name, const QByteArray& bytes, const QString& path = {},
                         Orientation orientation = Orientation::AsStored);
/// Reads and decodes an image file, and refuses one that is truncated. Errors name the file.
TexturePtr loadTexture(const QString& path, Orientation orientation = Orientation::Upright);
/// A texture whose bytes are `pixels` as a PNG.
TexturePtr makeTexture(const QString& name, ColorBitmap pixels);
/// The texture itself if it has bytes, or else a copy that has its pixels as a PNG.
TexturePtr withFile(const TexturePtr& texture);
/// A texture with no file, whose pixels are worked out when they are needed.
TexturePtr derivedTexture(glm::ivec2 size, Texture::PixelMaker makePixels, const QString& name = {});
/// The image as a data map: an EXR is decoded without sRGB encoding, and any other is unchanged. Null gives null.
TexturePtr asData(const TexturePtr& image);

/// Calls `body(0)` to `body(count - 1)`, each of which works on images of up to `size`. The larger the images, the
/// fewer calls run at once, so that memory does not grow with the number of cores.
void forEachLargeImage(std::size_t count, glm::ivec2 size, const std::function<void(std::size_t)>& body);

/// Whether the texture's file is a JPEG with no orientation tag, which every reader therefore shows as Daub does.
bool isPlainJpeg(const Texture& texture);
/// Encodes a JPEG, dropping alpha, at a quality high enough to avoid chroma subsampling.
QByteArray encodeJpeg(const ColorBitmap& bitmap);

/// A QImage that shares the pixels of `bitmap`. The bitmap must outlive the QImage.
QImage asQImage(const ColorBitmap& bitmap);
ColorBitmap toBitmap(QImage image);

} // namespace daub
