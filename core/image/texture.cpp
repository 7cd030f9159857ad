#include "core/image/texture.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/image/exr.h"
#include "core/image/png.h"

#include <QBuffer>
#include <QFileInfo>

namespace daub {

TexturePtr decodeTexture(const QString& name, const QByteArray& bytes, const QString& path, Orientation orientation)
{
    if (orientation == Orientation::Upright && !hasOrientationTag(bytes))
        orientation = Orientation::AsStored;
    return std::make_shared<const Texture>(Texture{name, bytes, decodeImage(bytes, orientation), path, orientation});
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
    const bool opaque = std::ranges::all_of(pixels.pixels(), [](Rgba8 pixel) { return pixel.a == 255; });
    const QByteArray bytes = encodePng(pixels, opaque ? PngChannels::Rgb : PngChannels::Rgba);
    return std::make_shared<const Texture>(Texture{name, bytes, std::move(pixels)});
}

TexturePtr pixelsOnly(ColorBitmap pixels)
{
    return std::make_shared<const Texture>(Texture{.pixels = std::move(pixels)});
}

TexturePtr asData(const TexturePtr& image)
{
    return image && isExr(image->bytes) ? pixelsOnly(decodeExr(image->bytes, Encoding::Linear)) : image;
}

bool isPlainJpeg(const Texture& texture)
{
    return texture.bytes.startsWith("\xFF\xD8\xFF") && !hasOrientationTag(texture.bytes);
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
    image.convertTo(QImage::Format_RGBA8888);
    ColorBitmap bitmap({image.width(), image.height()});
    for (int y = 0; y < bitmap.height(); ++y)
        std::copy_n(reinterpret_cast<const Rgba8*>(image.constScanLine(y)), bitmap.width(), bitmap.row(y));
    return bitmap;
}

} // namespace daub
