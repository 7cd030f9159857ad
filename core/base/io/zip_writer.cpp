#include "core/base/error.h"
#include "core/base/io/zip.h"
#include "core/base/parallel.h"

#include <QIODevice>
#include <Qt>

#include <libdeflate.h>
#include <zip.h>

#include <deque>
#include <numeric>
#include <span>

namespace daub {

// libzip lays the archive out. It would compress on one core, so it is handed entries that are deflated already.

namespace {

qint64 sizeOf(const QByteArrayList& pieces)
{
    return std::accumulate(pieces.begin(), pieces.end(), qint64(0),
                           [](qint64 sum, const QByteArray& piece) { return sum + piece.size(); });
}

QByteArray deflated(const QByteArray& bytes, int level)
{
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> deflater(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!deflater)
        throw std::bad_alloc();
    QByteArray packed(qsizetype(libdeflate_deflate_compress_bound(deflater.get(), bytes.size())), Qt::Uninitialized);
    packed.truncate(qsizetype(
        libdeflate_deflate_compress(deflater.get(), bytes.data(), bytes.size(), packed.data(), packed.size())));
    return packed;
}

struct PackedEntry {
    QByteArrayList pieces;
    qint64 size = 0;
    quint32 checksum = 0; ///< Only set for a deflated entry. libzip computes it for stored entries.
};

PackedEntry packEntry(const ZipSource& source, int level)
{
    const QByteArrayList pieces = source.bytes();
    if (!source.compress)
        return {pieces, source.size};
    const QByteArray bytes = pieces.size() == 1 ? pieces.front() : pieces.join();
    const quint32 checksum = libdeflate_crc32(0, bytes.constData(), bytes.size());
    const QByteArray packed = deflated(bytes, level);
    return {{packed}, packed.size(), checksum};
}

class ArchiveWriter {
public:
    ArchiveWriter(const std::vector<ZipSource>& sources, QIODevice& file, Progress progress)
        : m_sources(sources), m_file(file), m_progress(std::move(progress))
    {
    }

    void write()
    {
        zip_source_t* output = newSource(std::bind_front(&ArchiveWriter::serveOutput, this));
        std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
            zip_open_from_source(output, ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard);
        if (!archive) {
            zip_source_free(output);
            throw std::bad_alloc();
        }
        const auto check = [&](bool succeeded) {
            if (m_failure)
                std::rethrow_exception(m_failure);
            if (!succeeded)
                throw Error(QString::fromUtf8(zip_strerror(archive.get())));
        };
        for (std::size_t index = 0; index < m_sources.size(); ++index) {
            zip_source_t* entry = newSource(std::bind_front(&ArchiveWriter::serveEntry, this, index));
            const bool isAdded =
                zip_file_add(archive.get(), m_sources[index].name.toUtf8(), entry, ZIP_FL_ENC_UTF_8) >= 0;
            if (!isAdded)
                zip_source_free(entry);
            check(isAdded &&
                  (m_sources[index].compress || zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0) == 0));
        }
        const bool isClosed = zip_close(archive.get()) == 0;
        if (isClosed)
            std::ignore = archive.release();
        check(isClosed);
        m_progress.report(1);
    }

private:
    using Handler = std::function<zip_int64_t(void* data, zip_uint64_t length, zip_source_cmd_t)>;

    /// Exceptions must not pass through libzip, so they are kept until it has returned.
    zip_source_t* newSource(Handler handler)
    {
        m_handlers.emplace_back(
            [this, handler = std::move(handler)](void* data, zip_uint64_t length, zip_source_cmd_t command) {
                try {
                    return handler(data, length, command);
                } catch (...) {
                    m_failure = std::current_exception();
                    return zip_int64_t(-1);
                }
            });
        const auto call = [](void* state, void* data, zip_uint64_t length, zip_source_cmd_t command) {
            const zip_error_t failure{.zip_err = ZIP_ER_WRITE};
            return command == ZIP_SOURCE_ERROR ? zip_error_to_data(&failure, data, length)
                                               : (*static_cast<Handler*>(state))(data, length, command);
        };
        zip_source_t* source = zip_source_function_create(call, &m_handlers.back(), nullptr);
        if (!source)
            throw std::bad_alloc();
        return source;
    }

    zip_int64_t serveOutput(void* data, zip_uint64_t length, zip_source_cmd_t command)
    {
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_WRITABLE;
        case ZIP_SOURCE_WRITE:
            checkWritten(m_file.write(static_cast<const char*>(data), qint64(length)) == qint64(length));
            return zip_int64_t(length);
        case ZIP_SOURCE_TELL_WRITE:
            return m_file.pos();
        case ZIP_SOURCE_SEEK_WRITE:
            checkWritten(
                m_file.seek(zip_source_seek_compute_offset(m_file.pos(), m_file.size(), data, length, nullptr)));
            return 0;
        default:
            return 0;
        }
    }

    zip_int64_t serveEntry(std::size_t index, void* data, zip_uint64_t length, zip_source_cmd_t command)
    {
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_READABLE;
        case ZIP_SOURCE_STAT:
            describe(index, *static_cast<zip_stat_t*>(data));
            return sizeof(zip_stat_t);
        case ZIP_SOURCE_READ:
            return takeBytes(packed(index).pieces, static_cast<char*>(data), qsizetype(length));
        default:
            return 0;
        }
    }

    void describe(std::size_t index, zip_stat_t& status)
    {
        const ZipSource& source = m_sources[index];
        status.valid = ZIP_STAT_SIZE | ZIP_STAT_COMP_SIZE | ZIP_STAT_COMP_METHOD | ZIP_STAT_MTIME |
                       (source.compress ? ZIP_STAT_CRC : 0);
        status.size = source.size;
        status.comp_size = packed(index).size;
        status.comp_method = source.compress ? ZIP_CM_DEFLATE : ZIP_CM_STORE;
        status.crc = packed(index).checksum;
        status.mtime = m_fixedTime;
    }

    qsizetype takeBytes(QByteArrayList& pieces, char* to, qsizetype most)
    {
        m_progress.throwIfCancelled();
        for (; !pieces.isEmpty() && m_offsetInPiece == pieces.constFirst().size(); m_offsetInPiece = 0)
            pieces.removeFirst();
        if (pieces.isEmpty())
            return 0;
        const qsizetype count = std::min(most, pieces.constFirst().size() - m_offsetInPiece);
        std::copy_n(pieces.constFirst().constData() + std::exchange(m_offsetInPiece, m_offsetInPiece + count), count,
                    to);
        return count;
    }

    /// An entry's packed bytes. libzip writes entries in order, so they are packed a batch at a time, on demand.
    PackedEntry& packed(std::size_t index)
    {
        while (index >= m_batchStart + m_batch.size())
            packNextBatch();
        return m_batch.at(index - m_batchStart);
    }

    void packNextBatch()
    {
        constexpr qint64 bytesForEachCore = 2 << 20;
        m_batchStart += m_batch.size();
        m_progress.report(m_batchStart, m_sources.size());
        const auto rest = std::span(m_sources).subspan(m_batchStart);
        std::size_t count = 0;
        for (qint64 bytes = 0;
             count < rest.size() && (count < coreCount() || bytes < bytesForEachCore * qint64(coreCount())); ++count)
            bytes += rest[count].size;
        m_batch.assign(count, {});
        parallelFor(count, [&](std::size_t index) { m_batch[index] = packEntry(rest[index], 1); });

        for (std::size_t index = 0; index < count; ++index) {
            PackedEntry& entry = m_batch[index];
            m_unpackedBytes += rest[index].size;
            // An entry is left at its full size rather than take the archive past what a reader will unpack.
            if (m_unpackedBytes > maxUnpackedBytes(m_packedBytes + entry.size))
                entry = packEntry(rest[index], 0);
            m_packedBytes += entry.size;
        }
    }

    const std::vector<ZipSource>& m_sources;
    QIODevice& m_file;
    Progress m_progress;
    /// A fixed timestamp, so that equal entries give an identical archive. Zip timestamps are in local time.
    std::time_t m_fixedTime = QDateTime({2000, 1, 1}, {12, 0}).toSecsSinceEpoch();
    std::deque<Handler> m_handlers;
    std::exception_ptr m_failure;
    std::vector<PackedEntry> m_batch;
    std::size_t m_batchStart = 0;
    qsizetype m_offsetInPiece = 0;
    qint64 m_unpackedBytes = 0;
    qint64 m_packedBytes = 0;
};

} // namespace

ZipSource ZipSource::of(const QString& name, const QByteArrayList& pieces, bool compress)
{
    return {name, sizeOf(pieces), [pieces] { return pieces; }, compress};
}

void writeZip(const std::vector<ZipSource>& entries, QIODevice& file, const Progress& progress)
{
    ArchiveWriter(entries, file, progress).write();
}

} // namespace daub
