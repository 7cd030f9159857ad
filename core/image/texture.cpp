#include "core/image/texture.h"

#include "core/base/error.h"
#include "core/base/io/files.h"
#include "core/base/parallel.h"
#include "core/image/exr.h"
#include "core/image/metadata.h"
#include "core/image/png.h"

#include <QBuffer>
#include <QFileInfo>

namespace daub {

namespace {

/// Holding the pixels of a small image costs less than decoding them twice.
bool isSmallImage(glm::ivec2 size)
{
    return qint64(size.x) * size.y <= 1024 * 1024;
}

bool hasJpegSignature(const QByteArray& file)
{
    return file.startsWith("\xFF\xD8\xFF");
}

} // namespace

Texture::Texture(TextureFile file, glm::ivec2 size, PixelMaker makePixels, TexturePtr original)
    : TextureFile(std::move(file)), m_size(size), m_makePixels(std::move(makePixels)), m_original(std::move(original))
{
}

Texture::Texture(TextureFile file, ColorBitmap pixels)
    : TextureFile(std::move(file)), m_size(pixels.size()), m_pixels(std::move(pixels))
{
}

const ColorBitmap& Texture::pixels() const
{
    std::unique_lock lock(m_mutex);
    if (m_pixels)
        return *m_pixels;
    lock.unlock();
    ColorBitmap made = makePixels();
    lock.lock();
    return m_pixels ? *m_pixels : m_pixels.emplace(std::move(made));
}

ColorBitmap Texture::copyOfPixels() const
{
    std::unique_lock lock(m_mutex);
    const bool isHeld = m_pixels.has_value();
    lock.unlock();
    return isHeld || isSmallImage(m_size) ? pixels() : makePixels();
}

bool Texture::isOpaque() const
{
    std::unique_lock lock(m_mutex);
    if (m_isOpaque)
        return *m_isOpaque;
    lock.unlock();
    const bool isOpaque =
        m_original ? m_original->isOpaque() : hasJpegSignature(bytes) || isOpaqueImage(copyOfPixels());
    lock.lock();
    return m_isOpaque.emplace(isOpaque);
}

QByteArray Texture::digest() const
{
    std::unique_lock lock(m_mutex);
    if (!m_digest.isEmpty())
        return m_digest;
    lock.unlock();
    const QByteArray form = littleEndianWords({m_size.x, m_size.y, int(orientation)});
    const QByteArray digest = m_original        ? digestOf({form, m_original->digest()})
                              : bytes.isEmpty() ? digestOfPixels(copyOfPixels())
                                                : digestOf({form, bytes});
    lock.lock();
    return m_digest = digest;
}

ColorBitmap Texture::makePixels() const
{
    ColorBitmap made = m_makePixels();
    if (made.size() != m_size)
        throw Error(Tr::tr("the image is not of the size that its header states"));
    return made;
}

TexturePtr openTexture(TextureFile file)
{
    if (file.orientation == Orientation::Upright && !hasOrientationTag(file.bytes))
        file.orientation = Orientation::AsStored;
    file.bytes = withoutMetadata(file.bytes, file.orientation);
    const auto decode = [bytes = file.bytes, orientation = file.orientation] {
        return decodeImage(bytes, orientation);
    };
    const glm::ivec2 size = statedSize(file.bytes, file.orientation);
    checkImageSize(size.x, size.y);
    // A header that cannot be read states no size, and decoding then says what is wrong.
    if (isSmallImage(size))
        return std::make_shared<const Texture>(std::move(file), decode());
    return std::make_shared<const Texture>(std::move(file), size, decode);
}

TexturePtr decodeTexture(const QString& name, const QByteArray& bytes, const QString& path, Orientation orientation)
{
    TexturePtr texture = openTexture({name, bytes, path, orientation});
    // Either call reads every pixel. The second remembers its answer.
    if (hasJpegSignature(bytes))
        texture->copyOfPixels();
    else
        texture->isOpaque();
    return texture;
}

TexturePtr loadTexture(const QString& path, Orientation orientation)
{
    return aboutFile(path, [&] {
        const QByteArray bytes = readFile(path);
        checkImageIsWhole(bytes);
        return decodeTexture(QFileInfo(path).fileName(), bytes, QFileInfo(path).absoluteFilePath(), orientation);
    });
}

TexturePtr makeTexture(const QString& name, ColorBitmap pixels)
{
    const QByteArray bytes = encodePng(pixels, isOpaqueImage(pixels) ? PngChannels::Rgb : PngChannels::Rgba);
    return std::make_shared<const Texture>(TextureFile{name, bytes}, std::move(pixels));
}

TexturePtr withFile(const TexturePtr& texture)
{
    return texture->bytes.isEmpty() ? makeTexture(texture->name, texture->copyOfPixels()) : texture;
}

TexturePtr derivedTexture(glm::ivec2 size, Texture::PixelMaker makePixels, const QString& name)
{
    return std::make_shared<const Texture>(TextureFile{name}, size, std::move(makePixels));
}

TexturePtr asData(const TexturePtr& image)
{
    if (!image || !isExr(image->bytes))
        return image;
    return derivedTexture(
        image->size(), [bytes = image->bytes] { return decodeExr(bytes, Encoding::Linear); }, image->name);
}

void forEachLargeImage(std::size_t count, glm::ivec2 size, const std::function<void(std::size_t)>& body)
{
    constexpr qint64 mostPixelsAtOnce = 2 * 4096 * 4096;
    const auto atOnce =
        std::size_t(std::max<qint64>(mostPixelsAtOnce / std::max<qint64>(qint64(size.x) * size.y, 1), 1));
    std::atomic<std::size_t> next = 0;
    parallelFor(std::min(count, atOnce), [&](std::size_t /*worker*/) {
        for (std::size_t index = next++; index < count; index = next++)
            body(index);
    });
}

bool isPlainJpeg(const Texture& texture)
{
    return hasJpegSignature(texture.bytes) && !hasOrientationTag(texture.bytes);
}

QByteArray encodeJpeg(const ColorBitmap& bitmap)
{
    QBuffer buffer;
    if (!asQImage(bitmap).save(&buffer, "JPEG", 92))
        throw Error(Tr::tr("cannot encode a JPEG image"));
    return buffer.data();
}

QImage asQImage(const ColorBitmap& bitmap)
{
    return {reinterpret_cast<const uchar*>(bitmap.row(0)), bitmap.width(), bitmap.height(), QImage::Format_RGBA8888};
}

ColorBitmap toBitmap(QImage image)
{
    const QSize size = image.size();
    image.convertTo(QImage::Format_RGBA8888);
    if (image.size() != size) // Qt gives a null image when it has no memory for one.
        throw std::bad_alloc();
    ColorBitmap bitmap({image.width(), image.height()});
    for (int y = 0; y < bitmap.height(); ++y)
        std::copy_n(reinterpret_cast<const Rgba8*>(image.constScanLine(y)), bitmap.width(), bitmap.row(y));
    return bitmap;
}

} // namespace daub
