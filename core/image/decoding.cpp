#include "core/image/decoding.h"

#include "core/base/error.h"
#include "core/base/quiet_libraries.h"
#include "core/image/dds.h"
#include "core/image/exr.h"
#include "core/image/radiance.h"
#include "core/image/texture.h"

#include <QBuffer>
#include <QImageIOHandler>
#include <QImageReader>
#include <QtEndian>

#include <stb_image.h>

namespace daub {

namespace {

/// Qt's reader on a file in memory.
class Reader {
public:
    explicit Reader(const QByteArray& file)
    {
        // maxImageSide replaces Qt's allocation limit, which refuses an ordinary 8K texture.
        [[maybe_unused]] static const bool limitLifted = (QImageReader::setAllocationLimit(0), true);
        m_buffer.setData(file);
        // To find the format out, Qt would load every plug-in that it has.
        const QByteArray format = gltfMediaType(file).section('/', 1).toLatin1();
        m_reader.setFormat(format);
        m_reader.setAutoDetectImageFormat(format.isEmpty());
    }

    QImageReader* operator->() { return &m_reader; }

    /// TGA has no signature, so Qt mistakes some for icons; and its own TGA reader refuses the compressed kind.
    bool knowsFormat()
    {
        return m_reader.canRead() && !QByteArrayList{"tga", "ico", "cur"}.contains(m_reader.format());
    }

private:
    QuietLibraries m_quiet;
    QBuffer m_buffer;
    QImageReader m_reader{&m_buffer};
};

int stbLength(const QByteArray& file)
{
    return int(std::min<qsizetype>(file.size(), std::numeric_limits<int>::max()));
}

/// 0 if stb does not know the format.
glm::ivec2 stbSize(const QByteArray& file)
{
    glm::ivec2 size(0);
    const auto* data = reinterpret_cast<const stbi_uc*>(file.constData());
    return stbi_info_from_memory(data, stbLength(file), &size.x, &size.y, nullptr) != 0 ? size : glm::ivec2(0);
}

ColorBitmap decodeWithStb(const QByteArray& file)
{
    const auto* data = reinterpret_cast<const stbi_uc*>(file.constData());
    const glm::ivec2 stated = stbSize(file);
    checkImageSize(stated.x, stated.y);
    if (isRadiance(file))
        readRadianceRows(file, [](int, auto) {}); // This throws where stb would hang.
    int width = 0;
    int height = 0;
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, stbLength(file), &width, &height, &channels, 4), stbi_image_free);
    if (!pixels || width == 0 || height == 0)
        throw Error(Tr::tr("this is not an image in a supported format"));
    return toBitmap(QImage(pixels.get(), width, height, QImage::Format_RGBA8888));
}

/// False if the file is clearly whole, or if its format is always decoded and the decoder detects truncation.
bool mayBeCutShort(const QByteArray& file)
{
    const QString type = gltfMediaType(file);
    if (type == "image/png")
        return !file.right(8).startsWith("IEND");
    if (type == "image/webp")
        return qFromLittleEndian<quint32>(file.constData() + 4) > file.size() - 8;
    if (!type.isEmpty())
        return type == "image/jpeg" && !file.endsWith("\xFF\xD9");
    Reader reader(file);
    return !isDds(file) && !isExr(file) &&
           (!reader.knowsFormat() || reader->format() == "bmp" || reader->format() == "gif");
}

} // namespace

glm::ivec2 statedSize(const QByteArray& file, Orientation orientation)
{
    if (isDds(file))
        return ddsSize(file);
    if (isExr(file))
        return exrSize(file);
    Reader reader(file);
    if (!reader.knowsFormat())
        return stbSize(file);
    const QSize size = reader->size().expandedTo({0, 0});
    const bool isTurned = orientation == Orientation::Upright &&
                          reader->transformation().testFlag(QImageIOHandler::TransformationRotate90);
    return isTurned ? glm::ivec2(size.height(), size.width()) : glm::ivec2(size.width(), size.height());
}

void PixelTally::add(const QByteArray& file)
{
    try {
        const glm::ivec2 size = glm::max(statedSize(file), 0);
        checkImageSize(size.x, size.y);
        m_pixels += qint64(size.x) * size.y;
    } catch (const Error&) {
        return; // Decoding the file will report the error.
    }
    if (m_pixels > maxSummedPixels)
        throw Error(Tr::tr("the images have more than the limit of %L1 pixels together").arg(maxSummedPixels));
}

void checkImageSize(qint64 width, qint64 height)
{
    if (width > maxImageSide || height > maxImageSide)
        throw Error(
            Tr::tr("the image is %1 × %2 pixels, and the limit is %3 a side").arg(width).arg(height).arg(maxImageSide));
}

ColorBitmap decodeImage(const QByteArray& file, Orientation orientation)
{
    if (gltfMediaType(file) == "image/ktx2")
        throw Error(Tr::tr("KTX2 images cannot be decoded"));
    if (isDds(file))
        return decodeDds(file);
    if (isExr(file))
        return decodeExr(file, Encoding::Srgb);
    Reader reader(file);
    if (!reader.knowsFormat())
        return decodeWithStb(file);
    checkImageSize(reader->size().width(), reader->size().height());
    reader->setAutoTransform(orientation == Orientation::Upright);
    QImage image = reader->read();
    if (image.isNull())
        throw Error(Tr::tr("the image is damaged (%1)").arg(reader->errorString()));
    return toBitmap(std::move(image));
}

std::optional<Bitmap<DeepPixel>> decodeDeepImage(const QByteArray& file, Orientation orientation)
{
    Reader reader(file);
    constexpr std::array deepFormats{QImage::Format_Grayscale16, QImage::Format_RGBX64, QImage::Format_RGBA64,
                                     QImage::Format_RGBA64_Premultiplied};
    if (isDds(file) || isExr(file) || !reader.knowsFormat() ||
        std::ranges::count(deepFormats, reader->imageFormat()) == 0)
        return {};
    reader->setAutoTransform(orientation == Orientation::Upright);
    const QImage image = reader->read();
    if (std::ranges::count(deepFormats, image.format()) == 0)
        return {};
    Bitmap<DeepPixel> pixels({image.width(), image.height()});
    for (int y = 0; y < image.height(); ++y) {
        const auto* values = reinterpret_cast<const std::uint16_t*>(image.constScanLine(y));
        if (image.format() == QImage::Format_Grayscale16)
            std::transform(values, values + image.width(), pixels.row(y),
                           [](std::uint16_t gray) { return DeepPixel{gray, gray, gray, UINT16_MAX}; });
        else
            std::copy_n(reinterpret_cast<const DeepPixel*>(values), image.width(), pixels.row(y));
    }
    return pixels;
}

void checkImageIsWhole(const QByteArray& file)
{
    if (!mayBeCutShort(file))
        return;
    // The pixels of a whole file do not depend on what follows it. The filler is as long as a row of any image.
    const ColorBitmap pixels = decodeImage(file);
    if (decodeImage(file + QByteArray(4 * maxImageSide, '\x55')) != pixels)
        throw Error(Tr::tr("the image is cut short"));
}

int orientationTag(const QByteArray& file)
{
    // EXIF orientations, indexed by Qt's flags: mirrored, flipped and turned by 90 degrees.
    constexpr std::array tags{1, 2, 4, 3, 6, 7, 5, 8};
    return tags.at(Reader(file)->transformation().toInt());
}

QString gltfMediaType(const QByteArray& file)
{
    if (file.startsWith("\x89PNG"))
        return "image/png";
    if (file.startsWith("\xFF\xD8\xFF"))
        return "image/jpeg";
    if (file.startsWith("RIFF") && file.mid(8, 4) == "WEBP")
        return "image/webp";
    if (file.startsWith("\xABKTX 20"))
        return "image/ktx2";
    return {};
}

} // namespace daub
