#include "core/image/png.h"

#include "core/base/io/bytes.h"

#include <QBuffer>
#include <QImageReader>
#include <Qt>
#include <QtEndian>

#include <libdeflate.h>

#include <cstring>
#include <memory>

namespace daub {

namespace {

QByteArray bigEndian(quint32 value)
{
    QByteArray bytes(4, '\0');
    qToBigEndian(value, bytes.data());
    return bytes;
}

QByteArray chunkOf(const char* type, const QByteArray& data)
{
    const quint32 checksum = libdeflate_crc32(libdeflate_crc32(0, type, 4), data.constData(), data.size());
    return QByteArrayList{bigEndian(quint32(data.size())), type, data, bigEndian(checksum)}.join();
}

/// Each row as its difference from the one above, with `Channels` bytes of each pixel.
template <int Channels, class Pixel>
QByteArray filteredRows(const Bitmap<Pixel>& bitmap)
{
    constexpr std::uint8_t upFilter = 2;
    const std::size_t width = bitmap.width();
    const std::vector<Pixel> blankRow(width);
    std::vector<std::uint8_t> change(width * sizeof(Pixel));
    // Each pixel is copied whole, and the next pixel overwrites any surplus bytes.
    QByteArray filtered(qsizetype((width * Channels + 1) * bitmap.height() + sizeof(Pixel)), Qt::Uninitialized);
    auto* out = reinterpret_cast<std::uint8_t*>(filtered.data());
    for (int y = 0; y < bitmap.height(); ++y) {
        const auto* row = reinterpret_cast<const std::uint8_t*>(bitmap.row(y));
        const auto* above = reinterpret_cast<const std::uint8_t*>(y > 0 ? bitmap.row(y - 1) : blankRow.data());
        std::transform(row, row + change.size(), above, change.begin(), std::minus());
        *out++ = upFilter;
        for (const std::uint8_t *pixel = change.data(), *last = pixel + change.size(); pixel < last;
             pixel += sizeof(Pixel), out += Channels)
            std::memcpy(out, pixel, sizeof(Pixel));
    }
    filtered.chop(sizeof(Pixel));
    return filtered;
}

template <int Channels, class Pixel>
QByteArray pngOf(const Bitmap<Pixel>& bitmap, const QString& title)
{
    constexpr char bitDepth = 8;
    constexpr char colorType = Channels == 1 ? 0 : Channels == 3 ? 2 : 6;
    const QByteArray header =
        bigEndian(bitmap.width()) + bigEndian(bitmap.height()) + bitDepth + colorType + QByteArray(3, '\0');
    QByteArrayList chunks{"\x89PNG\r\n\x1A\n", chunkOf("IHDR", header)};
    if (!title.isEmpty())
        chunks << chunkOf("iTXt", "Title" + QByteArray(5, '\0') + title.toUtf8());
    return (chunks << chunkOf("IDAT", zlibCompressed(filteredRows<Channels>(bitmap))) << chunkOf("IEND", {})).join();
}

} // namespace

QByteArray encodePng(const ColorBitmap& bitmap, PngChannels channels, const QString& title)
{
    return channels == PngChannels::Rgb ? pngOf<3>(bitmap, title) : pngOf<4>(bitmap, title);
}

QByteArray encodePng(const GrayBitmap& bitmap, const QString& title)
{
    return pngOf<1>(bitmap, title);
}

bool isWholePng(const QByteArray& file)
{
    return file.endsWith(chunkOf("IEND", {}));
}

QString pngTitle(const QByteArray& file)
{
    QBuffer buffer;
    buffer.setData(file);
    return QImageReader(&buffer).text("Title");
}

} // namespace daub
