#pragma once

#include "core/base/io/files.h"
#include "core/base/progress.h"

#include <QByteArray>
#include <QFileInfo>
#include <QString>

#include <memory>
#include <mutex>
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

/// Compresses on all cores, and holds only a few entries at a time. The archive may be of any size, and ZipReader
/// accepts it. `file` must be empty, and able to seek.
void writeZip(const std::vector<ZipSource>& entries, QIODevice& file, const Progress& progress = {});

class ZipReader {
public:
    /// Reads an archive in memory. Throws if its entries together unpack to more than maxUnpackedBytes.
    explicit ZipReader(QByteArray file);
    /// Reads an archive from the disk without loading it whole, under the same limit. It cannot open a Qt resource.
    explicit ZipReader(const QFileInfo& file);

    QStringList names() const;
    /// Throws if the entry is missing or fails its checksum. Any thread may call it.
    QByteArray read(const QString& name);

private:
    void checkUnpackedSize();

    std::mutex m_mutex;
    QByteArray m_file;
    qint64 m_fileBytes;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
};

} // namespace daub
