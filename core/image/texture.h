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

/// An image as its file holds it, but for the file's metadata. Saving and exporting pass these bytes on.
struct TextureFile {
    QString name;
    QByteArray bytes;                                ///< Empty for an image that is worked out from others.
    QString path;                                    ///< Absolute, of the file that it was loaded from, if any.
    Orientation orientation = Orientation::AsStored; ///< Upright only if that differs from what is stored.
};

/// An image that never changes. Decoded, a 4K texture set takes 320 MiB, so the pixels of a large image are made only
/// when they are asked for. Any thread may ask.
class Texture : public TextureFile {
public:
    using PixelMaker = std::function<ColorBitmap()>;

    Texture(TextureFile file, glm::ivec2 size, PixelMaker makePixels);
    Texture(TextureFile file, ColorBitmap pixels);

    glm::ivec2 size() const { return m_size; }
    /// The pixels, which the texture holds from then on. Use this for an image that is read again and again.
    const ColorBitmap& pixels() const;
    /// The pixels, which a large texture does not hold on to. Use this for a layer's maps.
    ColorBitmap copyOfPixels() const;
    bool isOpaque() const;

private:
    /// Throws if the image turns out to be damaged.
    ColorBitmap makePixels() const;

    glm::ivec2 m_size;
    PixelMaker m_makePixels;
    mutable std::mutex m_mutex;
    mutable std::optional<ColorBitmap> m_pixels;
    mutable std::optional<bool> m_isOpaque;
};

using TexturePtr = std::shared_ptr<const Texture>;

/// For bytes that Daub has decoded before, such as a project's. Of a large image it reads only the header.
TexturePtr openTexture(TextureFile file);
/// Decodes all of the image, so that damage shows now. Throws an Error with the cause.
TexturePtr decodeTexture(const QString& name, const QByteArray& bytes, const QString& path = {},
                         Orientation orientation = Orientation::AsStored);
/// Also refuses a file that is cut short. Errors name the file.
TexturePtr loadTexture(const QString& path, Orientation orientation = Orientation::Upright);
/// A texture whose bytes are `pixels` as a PNG.
TexturePtr makeTexture(const QString& name, ColorBitmap pixels);
/// The texture itself if it has bytes, or else a copy that has its pixels as a PNG.
TexturePtr withFile(const TexturePtr& texture);
/// A texture with no file, whose pixels are worked out when they are needed.
TexturePtr derivedTexture(glm::ivec2 size, Texture::PixelMaker makePixels, const QString& name = {});
/// The values of an image that is no picture, which differ from its pixels if it is an EXR. Null gives null.
TexturePtr asData(const TexturePtr& image);

/// Calls `body(0)` to `body(count - 1)`, each of which works on images of up to `size`. The larger those are, the fewer
/// run at once, so that memory does not grow with the number of cores.
void forEachLargeImage(std::size_t count, glm::ivec2 size, const std::function<void(std::size_t)>& body);

/// Whether its bytes are a JPEG that any reader shows as Daub does.
bool isPlainJpeg(const Texture& texture);
/// Without alpha, at a quality that keeps colour at full resolution.
QByteArray encodeJpeg(const ColorBitmap& bitmap);

/// A view of `bitmap`, which must outlive it.
QImage asQImage(const ColorBitmap& bitmap);
ColorBitmap toBitmap(QImage image);

} // namespace daub
