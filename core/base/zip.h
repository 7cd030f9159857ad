#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"

#include <QByteArray>
#include <QFileInfo>
#include <QString>

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

struct zip;

namespace daub {

/// The most that is unpacked from an archive of `fileBytes`, so that a small file cannot ask for all the memory.
constexpr qint64 maxUnpackedBytes(qint64 fileBytes)
{
    return (qint64(8) << 30) + 16 * fileBytes;
}

/// An entry whose bytes are made only when it is written, on any thread.
struct ZipSource {
    QString name;
    qint64 size = 0;
    std::function<QByteArrayList()> bytes;
    bool compress = true;

    static ZipSource of(const QString& name, const QByteArrayList& pieces, bool compress = true);
};

struct ZipCounts {
    std::size_t compressed = 0;
    std::size_t reused = 0;
};

class ZipReader;

/// Compresses on all cores, and holds only a few entries at a time. An entry that `earlier` has too, under any name, is
/// copied from there. The archive may be of any size, and ZipReader accepts it. `file` must be empty, and able to seek.
ZipCounts writeZip(const std::vector<ZipSource>& entries, QIODevice& file, ZipReader* earlier = nullptr,
                   const Progress& progress = {});

class ZipReader {
public:
    /// Throws if the entries together unpack to more than the limit.
    explicit ZipReader(QByteArray file);
    /// The same, but leaves the file on the disk. A Qt resource is not there.
    explicit ZipReader(const QFileInfo& file);

    QStringList names() const;
    /// `bytes` as an entry has them deflated, if one does. `checksum` is their CRC-32.
    std::optional<QByteArray> findDeflated(const QByteArray& bytes, std::uint32_t checksum);
    /// Throws if the entry is missing or fails its checksum. Several threads may unpack at once.
    QByteArray read(const QString& name);

private:
    struct Stored;
    void readDirectory();
    Stored readStored(const QString& name);

    std::mutex m_mutex;
    QByteArray m_file;
    qint64 m_fileBytes;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    std::map<std::pair<std::uint32_t, qint64>, QString> m_deflated; ///< Names, by checksum and size.
};

} // namespace daub
