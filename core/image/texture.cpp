#include "core/image/texture.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/image/png.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

#include <stb_image.h>

#include <cstring>

namespace daub {

namespace {

void checkSize(int width, int height)
{
    if (width > maxImageSide || height > maxImageSide)
        throw Error(
            Tr::tr("the image is %1 × %2 pixels, and the limit is %3 a side").arg(width).arg(height).arg(maxImageSide));
}

/// For TGA above all: it has no signature to be recognised by, and Qt's reader refuses the compressed kind.
ColorBitmap decodeWithStb(const QByteArray& bytes)
{
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.constData());
    const int length = int(std::min<qsizetype>(bytes.size(), std::numeric_limits<int>::max()));
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(data, length, &width, &height, &channels) != 0)
        checkSize(width, height);
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, length, &width, &height, &channels, 4), stbi_image_free);
    if (!pixels || width == 0 || height == 0)
        throw Error(Tr::tr("this is not an image in a supported format"));
    return toBitmap(QImage(pixels.get(), width, height, QImage::Format_RGBA8888));
}

ColorBitmap decodePixels(const QByteArray& bytes)
{
    if (gltfMediaType(bytes) == "image/ktx2")
        throw Error(Tr::tr("KTX2 images cannot be decoded"));

    // The side limit replaces Qt's own, which refuses an ordinary 8K texture.
    [[maybe_unused]] static const bool limitLifted = (QImageReader::setAllocationLimit(0), true);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    if (!reader.canRead() || reader.format() == "tga" || reader.format() == "ico" || reader.format() == "cur")
        return decodeWithStb(bytes);

    checkSize(reader.size().width(), reader.size().height());
    const QImage image = reader.read();
    if (image.isNull())
        throw Error(Tr::tr("the image is damaged (%1)").arg(reader.errorString()));
    return toBitmap(image);
}

} // namespace

TexturePtr decodeTexture(const QString& name, const QByteArray& bytes, const QString& path)
{
    return std::make_shared<const Texture>(Texture{name, bytes, decodePixels(bytes), path});
}

TexturePtr loadTexture(const QString& path)
{
    return aboutFile(path, [&] {
        return decodeTexture(QFileInfo(path).fileName(), readFile(path), QFileInfo(path).absoluteFilePath());
    });
}

TexturePtr makeTexture(const QString& name, ColorBitmap pixels)
{
    const bool opaque = std::ranges::all_of(pixels.pixels(), [](Rgba8 pixel) { return pixel.a == 255; });
    const QByteArray bytes = encodePng(pixels, opaque ? PngChannels::Rgb : PngChannels::Rgba);
    return std::make_shared<const Texture>(Texture{name, bytes, std::move(pixels)});
}

QByteArray encodeJpeg(const ColorBitmap& bitmap)
{
    QBuffer buffer;
    if (!asQImage(bitmap).save(&buffer, "JPEG", 92))
        throw Error(Tr::tr("cannot encode a JPEG image"));
    return buffer.data();
}

QString gltfMediaType(const QByteArray& bytes)
{
    if (bytes.startsWith("\x89PNG"))
        return "image/png";
    if (bytes.startsWith("\xFF\xD8\xFF"))
        return "image/jpeg";
    if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP")
        return "image/webp";
    if (bytes.startsWith("\xABKTX 20"))
        return "image/ktx2";
    return {};
}

QImage asQImage(const ColorBitmap& bitmap)
{
    return {reinterpret_cast<const uchar*>(bitmap.row(0)), bitmap.width(), bitmap.height(), QImage::Format_RGBA8888};
}

ColorBitmap toBitmap(const QImage& image)
{
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    ColorBitmap bitmap({rgba.width(), rgba.height()});
    for (int y = 0; y < bitmap.height(); ++y)
        std::copy_n(reinterpret_cast<const Rgba8*>(rgba.constScanLine(y)), bitmap.width(), bitmap.row(y));
    return bitmap;
}

} // namespace daub
