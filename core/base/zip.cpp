#include "core/base/zip.h"

#include "core/base/error.h"
#include "core/base/files.h"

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

/// Null unless it is a regular file that is not empty.
Source sourceOver(const QFileInfo& file)
{
    const bool isFit = file.isFile() && file.size() > 0;
    // Not zip_open: some builds of Assimp export another function of that name.
    return {isFit ? zip_source_file_create(file.filePath().toUtf8(), 0, 0, nullptr) : nullptr, zip_source_free};
}

/// Null if `source` is no archive.
Archive openArchive(const Source& source)
{
    Archive archive(source ? zip_open_from_source(source.get(), ZIP_RDONLY, nullptr) : nullptr, zip_discard);
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

Error noArchive(const QByteArray& start)
{
    return Error(start.startsWith("PK") ? Tr::tr("the file is truncated or damaged")
                                        : Tr::tr("the file is not of the kind that its name says"));
}

Error damaged(const QString& part)
{
    return Error(Tr::tr("the part \"%1\" is damaged").arg(part));
}

/// None if `packed` is not `size` bytes, deflated. libdeflate takes half of libzip's time.
std::optional<QByteArray> inflated(const QByteArray& packed, qsizetype size)
{
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater)
        throw std::bad_alloc();
    QByteArray bytes(size, Qt::Uninitialized);
    if (libdeflate_deflate_decompress(inflater.get(), packed.data(), packed.size(), bytes.data(), size, nullptr) !=
        LIBDEFLATE_SUCCESS)
        return {};
    return bytes;
}

} // namespace

ZipReader::ZipReader(QByteArray file)
    : m_file(std::move(file)), m_fileBytes(m_file.size()), m_archive(openArchive(sourceOver(m_file)))
{
    if (!m_archive || m_file.isEmpty())
        throw noArchive(m_file);
    readDirectory();
}

ZipReader::ZipReader(const QFileInfo& file) : m_fileBytes(file.size()), m_archive(openArchive(sourceOver(file)))
{
    if (!m_archive)
        throw noArchive(readStartOfFile(file.filePath(), 2));
    readDirectory();
}

void ZipReader::readDirectory()
{
    double total = 0;
    zip_stat_t status;
    for (zip_uint64_t index = 0; zip_stat_index(m_archive.get(), index, 0, &status) == 0; ++index) {
        total += double(status.size);
        if (status.comp_method == ZIP_CM_DEFLATE)
            m_deflated[{status.crc, qint64(status.size)}] = QString::fromUtf8(status.name);
    }
    if (const qint64 limit = maxUnpackedBytes(m_fileBytes); total > double(limit))
        throw Error(Tr::tr("the file unpacks to more than the limit of %1").arg(formatBytes(limit)));
}

QStringList ZipReader::names() const
{
    QStringList names;
    for (zip_uint64_t index = 0; const char* name = zip_get_name(m_archive.get(), index, 0); ++index)
        names << QString::fromUtf8(name);
    return names;
}

/// An entry's bytes. Deflated ones are still packed.
struct ZipReader::Stored {
    zip_stat_t status{};
    QByteArray bytes;

    bool isDeflated() const { return status.comp_method == ZIP_CM_DEFLATE; }
};

QByteArray ZipReader::read(const QString& name)
{
    const Stored entry = readStored(name);
    const std::optional<QByteArray> bytes =
        entry.isDeflated() ? inflated(entry.bytes, qsizetype(entry.status.size)) : entry.bytes;
    if (!bytes || libdeflate_crc32(0, bytes->constData(), bytes->size()) != entry.status.crc)
        throw damaged(name);
    return *bytes;
}

std::optional<QByteArray> ZipReader::findDeflated(const QByteArray& bytes, std::uint32_t checksum)
{
    const auto found = m_deflated.find({checksum, bytes.size()});
    if (found == m_deflated.end())
        return {};
    try {
        // Unpacking is several times quicker than packing, and leaves nothing to chance.
        const QByteArray packed = readStored(found->second).bytes;
        return inflated(packed, bytes.size()) == bytes ? std::optional(packed) : std::nullopt;
    } catch (const Error&) {
        return {};
    }
}

ZipReader::Stored ZipReader::readStored(const QString& name)
{
    const std::scoped_lock lock(m_mutex);
    zip_stat_t status;
    if (zip_stat(m_archive.get(), name.toUtf8(), 0, &status) != 0)
        throw Error(Tr::tr("the file lacks its part \"%1\"").arg(name));
    // Deflate cannot do better than this, so a larger claim is refused before any memory is taken.
    constexpr zip_uint64_t bestRatio = 1032;
    if (status.comp_size > zip_uint64_t(m_fileBytes) || status.size / bestRatio > status.comp_size)
        throw damaged(name);

    Stored entry{status};
    if (status.size == 0) // Some versions of libzip will not hand out an empty part as it is packed.
        return {{.crc = status.crc}};
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(m_archive.get(), status.index, entry.isDeflated() ? ZIP_FL_COMPRESSED : 0), zip_fclose);
    entry.bytes.resize(qsizetype(entry.isDeflated() ? status.comp_size : status.size));
    if (!file || zip_fread(file.get(), entry.bytes.data(), entry.bytes.size()) != entry.bytes.size())
        throw damaged(name);
    return entry;
}

} // namespace daub
