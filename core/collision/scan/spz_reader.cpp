#include "core/collision/scan/readers.h"
#include "core/collision/scan/splat_values.h"

#include <QScopeGuard>

#include <zlib.h>
#include <zstd.h>

namespace daub {
namespace {

struct SpzHeader {
    static constexpr qsizetype bytes = 16;

    explicit SpzHeader(QByteArrayView start)
    {
        if (start.size() < bytes || !start.startsWith("NGSP"))
            throw Error(Tr::tr("this is not an SPZ file"));
        version = qFromLittleEndian<quint32>(start.data() + 4);
        count = qFromLittleEndian<quint32>(start.data() + 8);
        fractionBits = quint8(start[13]);
        if (version < 2 || version > 4)
            throw Error(Tr::tr("this is SPZ version %1, and versions 2 to 4 can be read").arg(version));
        checkSplatCount(double(count));
    }

    /// The byte sizes of the position, opacity, colour, size and rotation tables. The rest of the file is not needed.
    std::array<qsizetype, 5> tableBytes() const
    {
        return {9 * count, count, 3 * count, 3 * count, (version == 2 ? 3 : 4) * count};
    }

    quint32 version = 0;
    qsizetype count = 0;
    int fractionBits = 0;
};

using SpzTables = std::array<QByteArray, 5>;

[[noreturn]] void failAsDamaged()
{
    throw Error(Tr::tr("the file is truncated or damaged"));
}

/// Up to version 3 all is one stream, which is usually gzipped.
std::pair<SpzHeader, SpzTables> readOneStream(QByteArrayView file, const Progress& progress)
{
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(file.data()),
                    .avail_in = uInt(std::min<qsizetype>(file.size(), UINT_MAX))};
    if (inflateInit2(&stream, MAX_WBITS + 16) != Z_OK)
        throw std::bad_alloc();
    const QScopeGuard end([&] { inflateEnd(&stream); });
    const bool isGzipped = file.startsWith("\x1F\x8B");
    const auto next = [&](qsizetype size) {
        constexpr int mostShrinking = 1032; // Deflate's best compression ratio.
        if (size > file.size() * (isGzipped ? mostShrinking : 1))
            failAsDamaged();
        if (!isGzipped)
            return std::exchange(file, file.sliced(size)).first(size).toByteArray();
        QByteArray bytes(size, Qt::Uninitialized);
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_out = uInt(size);
        inflate(&stream, Z_SYNC_FLUSH);
        if (stream.avail_out != 0)
            failAsDamaged();
        return bytes;
    };
    const SpzHeader header(next(SpzHeader::bytes));
    SpzTables tables;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        progress.report(index, tables.size());
        tables[index] = next(header.tableBytes()[index]);
    }
    return {header, tables};
}

/// In version 4 each table is a zstd stream, and a list gives their sizes.
std::pair<SpzHeader, SpzTables> readZstdStreams(QByteArrayView file, const Progress& progress)
{
    constexpr qsizetype entryBytes = 16;
    const SpzHeader header(file);
    SpzTables tables;
    const qsizetype list = file.size() < 32 ? file.size() : qFromLittleEndian<quint32>(file.data() + 16);
    const int streamCount = quint8(file[15]);
    qsizetype offset = list + streamCount * entryBytes;
    if (streamCount < std::ssize(tables) || offset > file.size())
        failAsDamaged();
    std::array<QByteArrayView, 5> streams;
    for (int index = 0; index < std::ssize(streams); ++index) {
        const auto size = qFromLittleEndian<qint64>(file.data() + list + index * entryBytes);
        if (size < 0 || size > file.size() - offset ||
            qFromLittleEndian<qint64>(file.data() + list + index * entryBytes + 8) != header.tableBytes()[index])
            failAsDamaged();
        streams[index] = file.sliced(std::exchange(offset, offset + size), size);
    }
    parallelFor(tables.size(), progress, [&](std::size_t index) {
        QByteArray& table = tables[index] = QByteArray(header.tableBytes()[index], Qt::Uninitialized);
        if (ZSTD_decompress(table.data(), table.size(), streams[index].data(), streams[index].size()) !=
            std::size_t(table.size()))
            failAsDamaged();
    });
    return {header, tables};
}

glm::vec4 spzRotation(const quint8* bytes, quint32 version)
{
    if (version == 2)
        return withLargest(glm::vec3(bytes[0], bytes[1], bytes[2]) / 127.5F - 1.0F, 3);
    // Each of the three smallest components is a sign and nine bits.
    const auto word = qFromLittleEndian<quint32>(bytes);
    const glm::uvec3 parts = word >> glm::uvec3(20, 10, 0);
    const glm::vec3 signs = 1.0F - 2.0F * glm::vec3(parts >> 9U & 1U);
    return withLargest(signs * glm::vec3(parts & 511U) / (511 * std::numbers::sqrt2_v<float>), word >> 30);
}

} // namespace

std::vector<Gaussian> readSpz(QByteArrayView file, const Progress& progress)
{
    const bool hasStreams = file.startsWith("NGSP") && SpzHeader(file).version == 4;
    const auto [header, tables] = (hasStreams ? readZstdStreams : readOneStream)(file, progress.part(0, 0.9));
    const float unit = std::ldexp(1.0F, -8 - header.fractionBits);
    std::vector<Gaussian> splats;
    appendSplats(splats, header.count, [&](std::size_t index) {
        const auto at = [&](int table, std::size_t stride) {
            return reinterpret_cast<const quint8*>(tables[table].constData()) + index * stride;
        };
        const auto three = [](const quint8* bytes) { return glm::vec3(bytes[0], bytes[1], bytes[2]); };
        // 24 bits with a sign, moved to the top of 32.
        const auto fixed = [](const quint8* bytes) {
            return qint32(quint32(bytes[0]) << 8 | quint32(bytes[1]) << 16 | quint32(bytes[2]) << 24);
        };
        // PlayCanvas and splat-transform take the file to have a PLY's axes.
        return SplatValues{glm::vec3(fixed(at(0, 9)), fixed(at(0, 9) + 3), fixed(at(0, 9) + 6)) * unit,
                           three(at(3, 3)) / 16.0F - 10.0F,
                           spzRotation(at(4, header.version == 2 ? 3 : 4), header.version),
                           {colorOfHarmonic((three(at(2, 3)) / 255.0F - 0.5F) / 0.15F), float(*at(1, 1)) / 255}}
            .turned();
    });
    return splats;
}

} // namespace daub
