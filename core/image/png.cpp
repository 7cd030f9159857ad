#include "core/image/png.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <libdeflate.h>

#include <memory>

namespace daub {

namespace {

QByteArray bigEndian(quint32 value)
{
    QByteArray bytes(4, '\0');
    qToBigEndian(value, bytes.data());
    return bytes;
}

void appendChunk(QByteArray& png, const char* type, const QByteArray& data)
{
    png += bigEndian(quint32(data.size()));
    const qsizetype start = png.size();
    png.append(type).append(data);
    png += bigEndian(libdeflate_crc32(0, png.constData() + start, png.size() - start));
}

QByteArray compress(const QByteArray& bytes)
{
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(1), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    QByteArray packed(qsizetype(libdeflate_zlib_compress_bound(compressor.get(), bytes.size())), Qt::Uninitialized);
    packed.truncate(qsizetype(
        libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size())));
    return packed;
}

/// Writes the first `Channels` bytes of each pixel.
template <int Channels, class Pixel>
QByteArray encodeChannels(const Bitmap<Pixel>& bitmap, char colorType, const QString& title = {})
{
    constexpr std::uint8_t upFilter = 2;
    const int width = bitmap.width();
    const std::vector<Pixel> blankRow(width);
    QByteArray filtered((qsizetype(width) * Channels + 1) * bitmap.height(), Qt::Uninitialized);
    auto* out = reinterpret_cast<std::uint8_t*>(filtered.data());
    for (int y = 0; y < bitmap.height(); ++y) {
        const auto* row = reinterpret_cast<const std::uint8_t*>(bitmap.row(y));
        const auto* above = reinterpret_cast<const std::uint8_t*>(y > 0 ? bitmap.row(y - 1) : blankRow.data());
        *out++ = upFilter;
        for (int x = 0; x < width; ++x, row += sizeof(Pixel), above += sizeof(Pixel))
            for (int channel = 0; channel < Channels; ++channel)
                *out++ = std::uint8_t(row[channel] - above[channel]);
    }

    constexpr char bitDepth = 8;
    QByteArray png("\x89PNG\r\n\x1A\n");
    appendChunk(png, "IHDR",
                bigEndian(width) + bigEndian(bitmap.height()) + bitDepth + colorType + QByteArray(3, '\0'));
    if (!title.isEmpty())
        appendChunk(png, "iTXt", "Title" + QByteArray(5, '\0') + title.toUtf8());
    const QByteArray packed = compress(std::exchange(filtered, {}));
    constexpr qsizetype chunkFrameBytes = 12;
    png.reserve(png.size() + packed.size() + 2 * chunkFrameBytes);
    appendChunk(png, "IDAT", packed);
    appendChunk(png, "IEND", {});
    return png;
}

} // namespace

QByteArray encodePng(const ColorBitmap& bitmap, PngChannels channels)
{
    constexpr char truecolor = 2;
    constexpr char truecolorWithAlpha = 6;
    return channels == PngChannels::Rgb ? encodeChannels<3>(bitmap, truecolor)
                                        : encodeChannels<4>(bitmap, truecolorWithAlpha);
}

QByteArray encodePng(const GrayBitmap& bitmap, const QString& title)
{
    constexpr char grayscale = 0;
    return encodeChannels<1>(bitmap, grayscale, title);
}

QString pngTitle(const QByteArray& file)
{
    QBuffer buffer;
    buffer.setData(file);
    return QImageReader(&buffer).text("Title");
}

} // namespace daub
