#include "core/base/io/zip.h"

#include "core/base/error.h"
#include "core/base/io/files.h"
#include "core/base/io/long_path.h"

#include <Qt>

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

/// Null unless `file` is a regular file that is not empty.
Source sourceOver(const QFileInfo& file)
{
    const bool isFit = file.isFile() && file.size() > 0;
    // Not zip_open: some builds of Assimp export another function of that name.
    return {isFit ? zip_source_file_create(longPathOf(file.filePath()).toUtf8(), 0, 0, nullptr) : nullptr,
            zip_source_free};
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

} // namespace

ZipReader::ZipReader(QByteArray file)
    : m_file(std::move(file)), m_fileBytes(m_file.size()), m_archive(openArchive(sourceOver(m_file)))
{
    if (!m_archive || m_file.isEmpty())
        throw noArchive(m_file);
    checkUnpackedSize();
}

ZipReader::ZipReader(const QFileInfo& file) : m_fileBytes(file.size()), m_archive(openArchive(sourceOver(file)))
{
    if (!m_archive)
        throw noArchive(readStartOfFile(file.filePath(), 2));
    checkUnpackedSize();
}

void ZipReader::checkUnpackedSize()
{
    double total = 0;
    zip_stat_t status;
    for (zip_uint64_t index = 0; zip_stat_index(m_archive.get(), index, 0, &status) == 0; ++index)
        total += double(status.size);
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

QByteArray ZipReader::read(const QString& name)
{
    const std::scoped_lock lock(m_mutex);
    zip_stat_t status;
    if (zip_stat(m_archive.get(), name.toUtf8(), 0, &status) != 0)
        throw Error(Tr::tr("the file lacks its part \"%1\"").arg(name));
    // Deflate cannot do better than this, so a larger claim is refused before any memory is taken.
    constexpr zip_uint64_t bestRatio = 1032;
    if (status.comp_size > zip_uint64_t(m_fileBytes) || status.size / bestRatio > status.comp_size)
        throw damaged(name);

    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_archive.get(), status.index, 0),
                                                                 zip_fclose);
    // libzip compares the checksum only when it is asked for more than there is.
    QByteArray bytes(qsizetype(status.size) + 1, Qt::Uninitialized);
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != bytes.size() - 1 ||
        zip_error_code_zip(zip_file_get_error(file.get())) != ZIP_ER_OK || zip_fread(file.get(), bytes.data(), 1) != 0)
        throw damaged(name);
    bytes.chop(1);
    return bytes;
}

} // namespace daub
