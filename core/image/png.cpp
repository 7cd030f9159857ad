#include "core/image/png.h"

#include "core/base/parallel.h"

#include <QBuffer>
#include <QImageReader>
#include <Qt>
#include <QtEndian>

#include <libdeflate.h>
#include <zlib.h>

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

/// A piece of a deflate stream that ends on a whole byte, so that the next can follow it. Only zlib can make those.
QByteArray compressPiece(QByteArrayView bytes, bool isLast)
{
    z_stream stream{};
    if (deflateInit2(&stream, 1, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL, Z_RLE) != Z_OK)
        throw std::bad_alloc();
    constexpr int flushBytes = 16;
    QByteArray packed(qsizetype(deflateBound(&stream, bytes.size())) + flushBytes, Qt::Uninitialized);
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = uInt(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = uInt(packed.size());
    deflate(&stream, isLast ? Z_FINISH : Z_SYNC_FLUSH);
    deflateEnd(&stream);
    return packed.first(qsizetype(stream.total_out));
}

QByteArray compressOnAllCores(const QByteArray& bytes)
{
    constexpr qsizetype pieceBytes = 1 << 20;
    std::vector<QByteArray> pieces((bytes.size() + pieceBytes - 1) / pieceBytes);
    parallelFor(pieces.size(), [&](std::size_t index) {
        const QByteArrayView rest = QByteArrayView(bytes).sliced(qsizetype(index) * pieceBytes);
        pieces[index] = compressPiece(rest.first(std::min(rest.size(), pieceBytes)), index + 1 == pieces.size());
    });
    return "\x78\x01" + QByteArrayList(pieces.begin(), pieces.end()).join() +
           bigEndian(libdeflate_adler32(1, bytes.data(), bytes.size()));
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
    // Pages are many, and are compressed side by side. An image that is larger than a page may be the only one.
    constexpr std::size_t pagePixels = 2048 * 2048;
    const QByteArray packed =
        (bitmap.pixels().size() > pagePixels ? compressOnAllCores : compress)(std::exchange(filtered, {}));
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
