#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/zip.h"

#include <QDataStream>
#include <QIODevice>
#include <Qt>

#include <libdeflate.h>

namespace daub {

// libzip compresses on one core, and cannot write to a QSaveFile. The layout here is that of PKWARE's APPNOTE, 4.3.

namespace {

struct PackedEntry {
    QByteArrayList pieces;
    quint32 checksum = 0;
    bool isReused = false;
};

void checkFileSize(qint64 bytes)
{
    // The largest offset, all bits set, stands for an extension.
    if (bytes >= maxFileBytes - 1)
        throw Error(Tr::tr("the file would be larger than the limit of %1").arg(formatBytes(maxFileBytes)));
}

void checkSizes(const std::vector<ZipSource>& entries)
{
    qint64 unpacked = 0;
    qint64 stored = 0;
    for (const ZipSource& entry : entries) {
        unpacked += entry.size;
        stored += entry.compress ? 0 : entry.size;
        checkFileSize(entry.size);
    }
    if (unpacked > maxUnpackedBytes || entries.size() > maxZipEntries)
        throw Error(Tr::tr("the file would unpack to more than the limit of %1").arg(formatBytes(maxUnpackedBytes)));
    checkFileSize(stored);
}

QByteArray deflated(const QByteArray& bytes)
{
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> deflater(
        libdeflate_alloc_compressor(1), libdeflate_free_compressor);
    if (!deflater)
        throw std::bad_alloc();
    QByteArray packed(qsizetype(libdeflate_deflate_compress_bound(deflater.get(), bytes.size())), Qt::Uninitialized);
    packed.truncate(qsizetype(
        libdeflate_deflate_compress(deflater.get(), bytes.data(), bytes.size(), packed.data(), packed.size())));
    return packed;
}

PackedEntry packEntry(const ZipSource& source, ZipReader* earlier)
{
    PackedEntry entry{source.bytes()};
    for (const QByteArray& piece : entry.pieces)
        entry.checksum = libdeflate_crc32(entry.checksum, piece.constData(), piece.size());
    if (source.compress) {
        const QByteArray bytes = entry.pieces.size() == 1 ? entry.pieces.front() : entry.pieces.join();
        const std::optional<QByteArray> known = earlier ? earlier->findDeflated(bytes, entry.checksum) : std::nullopt;
        entry = {{known ? *known : deflated(bytes)}, entry.checksum, known.has_value()};
    }
    return entry;
}

template <class... Numbers>
QByteArray littleEndian(Numbers... numbers)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << numbers);
    return bytes;
}

qint64 sizeOf(const QByteArrayList& pieces)
{
    return std::accumulate(pieces.begin(), pieces.end(), qint64(0),
                           [](qint64 sum, const QByteArray& piece) { return sum + piece.size(); });
}

} // namespace

ZipSource ZipSource::of(const QString& name, const QByteArrayList& pieces, bool compress)
{
    return {name, sizeOf(pieces), [pieces] { return pieces; }, compress};
}

ZipCounts writeZip(const std::vector<ZipSource>& entries, const ByteSink& write, ZipReader* earlier,
                   const Progress& progress)
{
    checkSizes(entries);
    constexpr quint16 version = 20;
    constexpr quint16 namesAreUtf8 = 1 << 11;
    // The time is fixed, so that the same entries give the same bytes: the first of January 2000.
    constexpr quint32 time = (20 << 9 | 1 << 5 | 1) << 16;
    constexpr qint64 bytesForEachCore = 2 << 20;

    ZipCounts counts;
    QByteArray directory;
    qint64 offset = 0;
    for (std::size_t first = 0, end = 0; first < entries.size(); first = end) {
        progress.report(first, entries.size());
        for (qint64 bytes = 0;
             end < entries.size() && (end - first < coreCount() || bytes < bytesForEachCore * qint64(coreCount()));
             ++end)
            bytes += entries[end].size;
        std::vector<PackedEntry> batch(end - first);
        parallelFor(batch.size(),
                    [&](std::size_t index) { batch[index] = packEntry(entries[first + index], earlier); });

        for (std::size_t index = first; const PackedEntry& packed : batch) {
            const ZipSource& entry = entries[index++];
            const QByteArray name = entry.name.toUtf8();
            const QByteArray facts =
                littleEndian(version, namesAreUtf8, quint16(entry.compress ? 8 : 0), time, packed.checksum,
                             quint32(sizeOf(packed.pieces)), quint32(entry.size), quint16(name.size()), quint16(0));
            directory +=
                "PK\1\2" + littleEndian(version) + facts + QByteArray(10, '\0') + littleEndian(quint32(offset)) + name;
            const QByteArrayList pieces = QByteArrayList{"PK\3\4" + facts + name} + packed.pieces;
            offset += sizeOf(pieces);
            checkFileSize(offset + directory.size() + 22);
            std::ranges::for_each(pieces, write);
            (packed.isReused ? counts.reused : counts.compressed) += entry.compress ? 1 : 0;
        }
    }
    progress.report(1);
    const auto count = quint16(entries.size());
    write(directory + "PK\5\6" +
          littleEndian(quint32(0), count, count, quint32(directory.size()), quint32(offset), quint16(0)));
    return counts;
}

} // namespace daub
