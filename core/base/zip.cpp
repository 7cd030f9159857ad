#include "core/base/zip.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QDateTime>
#include <Qt>

#include <libdeflate.h>
#include <zip.h>

namespace daub {

namespace {

using Source = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;
using Archive = std::unique_ptr<zip, void (*)(zip*)>;

Source sourceOver(const QByteArray& bytes)
{
    Source source(zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr), zip_source_free);
    if (!source)
        throw std::bad_alloc();
    return source;
}

/// Null if `source` is no archive.
Archive openArchive(const Source& source, int flags)
{
    Archive archive(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

void check(bool succeeded, const Archive& archive)
{
    if (!succeeded)
        throw Error(Tr::tr("cannot pack the file (%1)").arg(zip_strerror(archive.get())));
}

Error damaged(const QString& part)
{
    return Error(Tr::tr("the part \"%1\" is damaged").arg(part));
}

void checkFileSize(qint64 bytes)
{
    if (bytes > maxFileBytes)
        throw Error(Tr::tr("the file would be larger than the limit of %1").arg(formatBytes(maxFileBytes)));
}

void checkSizes(const std::vector<ZipEntry>& entries)
{
    qint64 unpacked = 0;
    qint64 stored = 0;
    for (const ZipEntry& entry : entries) {
        unpacked += entry.bytes.size();
        stored += entry.compress ? 0 : entry.bytes.size();
    }
    if (unpacked > maxUnpackedBytes)
        throw Error(Tr::tr("the file would unpack to more than the limit of %1").arg(formatBytes(maxUnpackedBytes)));
    checkFileSize(stored);
}

/// Lets libzip report to a Progress, which must not throw through C code.
struct Reporter {
    const Progress& progress;
    bool cancelled = false;

    static void report(zip_t* /*archive*/, double fraction, void* self)
    {
        auto& reporter = *static_cast<Reporter*>(self);
        try {
            reporter.progress.report(fraction);
        } catch (const Cancelled&) {
            reporter.cancelled = true;
        }
    }
    static int shouldStop(zip_t* /*archive*/, void* self) { return static_cast<Reporter*>(self)->cancelled ? 1 : 0; }
};

} // namespace

QByteArray packZip(const std::vector<ZipEntry>& entries, const Progress& progress)
{
    checkSizes(entries);
    // A zip holds local time, so local noon is the same bytes in every time zone.
    const std::time_t fixedTime = QDateTime({2000, 1, 1}, {12, 0}).toSecsSinceEpoch();
    const QByteArray nothing;
    const Source output = sourceOver(nothing);
    Archive archive = openArchive(output, ZIP_TRUNCATE);
    if (!archive)
        throw std::bad_alloc();
    for (const ZipEntry& entry : entries) {
        const Source source = sourceOver(entry.bytes);
        const zip_int64_t index = zip_file_add(archive.get(), entry.name.toUtf8(), source.get(), ZIP_FL_ENC_UTF_8);
        check(index >= 0, archive);
        zip_source_keep(source.get());
        check(zip_set_file_compression(archive.get(), index, entry.compress ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 1) == 0 &&
                  zip_file_set_mtime(archive.get(), index, fixedTime, 0) == 0,
              archive);
    }

    Reporter reporter{progress};
    zip_register_progress_callback_with_state(archive.get(), 0.01, Reporter::report, nullptr, &reporter);
    zip_register_cancel_callback_with_state(archive.get(), Reporter::shouldStop, nullptr, &reporter);
    const bool closed = zip_close(archive.get()) == 0;
    if (closed)
        std::ignore = archive.release(); // Closing has freed it.
    progress.throwIfCancelled();
    check(closed, archive);

    zip_stat_t status;
    if (zip_source_stat(output.get(), &status) != 0 || zip_source_open(output.get()) != 0)
        throw std::bad_alloc();
    checkFileSize(qint64(status.size));
    QByteArray bytes(qsizetype(status.size), Qt::Uninitialized);
    zip_source_read(output.get(), bytes.data(), status.size);
    zip_source_close(output.get());
    return bytes;
}

ZipReader::ZipReader(QByteArray file) : m_file(std::move(file)), m_archive(openArchive(sourceOver(m_file), ZIP_RDONLY))
{
    if (!m_archive || m_file.isEmpty())
        throw Error(m_file.startsWith("PK") ? Tr::tr("the file is truncated or damaged")
                                            : Tr::tr("the file is not of the kind that its name says"));
    double total = 0;
    zip_stat_t status;
    for (zip_uint64_t index = 0; zip_stat_index(m_archive.get(), index, 0, &status) == 0; ++index)
        total += double(status.size);
    if (total > double(maxUnpackedBytes))
        throw Error(Tr::tr("the file unpacks to more than the limit of %1").arg(formatBytes(maxUnpackedBytes)));
}

QStringList ZipReader::names() const
{
    QStringList names;
    for (zip_uint64_t index = 0; const char* name = zip_get_name(m_archive.get(), index, 0); ++index)
        names << QString::fromUtf8(name);
    return names;
}

/// An entry's bytes. Deflated ones are still packed: libdeflate unpacks them in half of libzip's time.
struct ZipReader::Stored {
    zip_stat_t status{};
    QByteArray bytes;

    bool isDeflated() const { return status.comp_method == ZIP_CM_DEFLATE; }
};

QByteArray ZipReader::read(const QString& name)
{
    Stored entry = readStored(name);
    bool isWhole = true;
    if (entry.isDeflated()) {
        const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
            libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
        if (!inflater)
            throw std::bad_alloc();
        const QByteArray packed = std::exchange(entry.bytes, {qsizetype(entry.status.size), Qt::Uninitialized});
        isWhole = libdeflate_deflate_decompress(inflater.get(), packed.data(), packed.size(), entry.bytes.data(),
                                                entry.bytes.size(), nullptr) == LIBDEFLATE_SUCCESS;
    }
    if (!isWhole || libdeflate_crc32(0, entry.bytes.constData(), entry.bytes.size()) != entry.status.crc)
        throw damaged(name);
    return entry.bytes;
}

ZipReader::Stored ZipReader::readStored(const QString& name)
{
    const std::scoped_lock lock(m_mutex);
    zip_stat_t status;
    if (zip_stat(m_archive.get(), name.toUtf8(), 0, &status) != 0)
        throw Error(Tr::tr("the file lacks its part \"%1\"").arg(name));
    // Deflate cannot do better than this, so a larger claim is refused before any memory is taken.
    constexpr zip_uint64_t bestRatio = 1032;
    if (status.comp_size > zip_uint64_t(m_file.size()) || status.size / bestRatio > status.comp_size)
        throw damaged(name);

    Stored entry{status};
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(m_archive.get(), status.index, entry.isDeflated() ? ZIP_FL_COMPRESSED : 0), zip_fclose);
    entry.bytes.resize(qsizetype(entry.isDeflated() ? status.comp_size : status.size));
    if (!file || zip_fread(file.get(), entry.bytes.data(), entry.bytes.size()) != entry.bytes.size())
        throw damaged(name);
    return entry;
}

} // namespace daub
