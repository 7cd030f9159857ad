#include "core/image/png.h"

#include "core/base/parallel.h"

#include <QBuffer>
#include <QImageReader>
#include <Qt>
#include <QtEndian>

#include <isa-l/igzip_lib.h>
#include <libdeflate.h>
#include <zlib.h>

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

/// The rows from `begin` up to `end`, each as its difference from the one above, with `Channels` bytes of each pixel.
template <int Channels, class Pixel>
QByteArray filteredRows(const Bitmap<Pixel>& bitmap, int begin, int end)
{
    constexpr std::uint8_t upFilter = 2;
    const std::size_t width = bitmap.width();
    const std::vector<Pixel> blankRow(width);
    std::vector<std::uint8_t> change(width * sizeof(Pixel));
    // Each pixel is copied whole, and the next one covers what is too much.
    QByteArray filtered(qsizetype((width * Channels + 1) * (end - begin) + sizeof(Pixel)), Qt::Uninitialized);
    auto* out = reinterpret_cast<std::uint8_t*>(filtered.data());
    for (int y = begin; y < end; ++y) {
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

/// A piece of a deflate stream that ends on a whole byte, so that the next can follow it.
QByteArray compressPiece(QByteArray bytes, bool isLast)
{
    const auto stream = std::make_unique<isal_zstream>();
    std::vector<std::uint8_t> tables(ISAL_DEF_LVL3_DEFAULT);
    QByteArray packed(bytes.size() + bytes.size() / 8 + 1024, Qt::Uninitialized);
    isal_deflate_init(stream.get());
    stream->level = 3; // At levels 1 and 2 the output depends on the stream's address.
    stream->level_buf = tables.data();
    stream->level_buf_size = std::uint32_t(tables.size());
    stream->next_in = reinterpret_cast<std::uint8_t*>(bytes.data());
    stream->avail_in = std::uint32_t(bytes.size());
    stream->next_out = reinterpret_cast<std::uint8_t*>(packed.data());
    stream->avail_out = std::uint32_t(packed.size());
    stream->end_of_stream = isLast;
    stream->flush = isLast ? NO_FLUSH : SYNC_FLUSH;
    if (isal_deflate(stream.get()) != COMP_OK || stream->avail_out == 0)
        throw std::logic_error("a piece of a PNG could not be compressed");
    packed.truncate(stream->total_out);
    return packed;
}

/// The data chunks of an image, made on all cores.
template <int Channels>
QByteArrayList dataChunks(const ColorBitmap& bitmap)
{
    constexpr int piecePixels = 1 << 17;
    const int rows = std::max(piecePixels / bitmap.width(), 1);
    struct Piece {
        QByteArray chunk;
        std::uint32_t checksum = 0;
        qsizetype length = 0;
    };
    std::vector<Piece> pieces((bitmap.height() + rows - 1) / rows);
    parallelFor(pieces.size(), [&](std::size_t index) {
        const int begin = int(index) * rows;
        QByteArray filtered = filteredRows<Channels>(bitmap, begin, std::min(begin + rows, bitmap.height()));
        pieces[index] = {{}, libdeflate_adler32(1, filtered.constData(), filtered.size()), filtered.size()};
        pieces[index].chunk = chunkOf("IDAT", compressPiece(std::move(filtered), index + 1 == pieces.size()));
    });
    QByteArrayList chunks{chunkOf("IDAT", "\x78\x01")};
    uLong checksum = 1;
    for (const Piece& piece : pieces) {
        chunks << piece.chunk;
        checksum = adler32_combine(checksum, piece.checksum, z_off_t(piece.length));
    }
    return chunks << chunkOf("IDAT", bigEndian(quint32(checksum)));
}

QByteArray pngOf(glm::ivec2 size, char colorType, const QByteArrayList& chunks)
{
    constexpr char bitDepth = 8;
    const QByteArray header = bigEndian(size.x) + bigEndian(size.y) + bitDepth + colorType + QByteArray(3, '\0');
    return (QByteArrayList{"\x89PNG\r\n\x1A\n", chunkOf("IHDR", header)} << chunks << chunkOf("IEND", {})).join();
}

} // namespace

QByteArray encodePng(const ColorBitmap& bitmap, PngChannels channels)
{
    constexpr char truecolor = 2;
    constexpr char truecolorWithAlpha = 6;
    return channels == PngChannels::Rgb ? pngOf(bitmap.size(), truecolor, dataChunks<3>(bitmap))
                                        : pngOf(bitmap.size(), truecolorWithAlpha, dataChunks<4>(bitmap));
}

QByteArray encodePng(const GrayBitmap& bitmap, const QString& title)
{
    constexpr char grayscale = 0;
    QByteArrayList chunks;
    if (!title.isEmpty())
        chunks << chunkOf("iTXt", "Title" + QByteArray(5, '\0') + title.toUtf8());
    // Masks are quick to compress anyway, and libdeflate makes them a quarter smaller.
    chunks << chunkOf("IDAT", compress(filteredRows<1>(bitmap, 0, bitmap.height())));
    return pngOf(bitmap.size(), grayscale, chunks);
}

QString pngTitle(const QByteArray& file)
{
    QBuffer buffer;
    buffer.setData(file);
    return QImageReader(&buffer).text("Title");
}

} // namespace daub
