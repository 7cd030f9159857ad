#pragma once

#include "core/base/progress.h"

#include <QByteArray>
#include <QString>

#include <memory>
#include <mutex>
#include <vector>

struct zip;

namespace daub {

/// No more than this is unpacked from one archive.
inline constexpr qint64 maxUnpackedBytes = qint64(8) << 30;

struct ZipEntry {
    QString name;
    QByteArray bytes;
    bool compress = true;
};

/// The same entries always give the same bytes. Throws rather than make an archive that is too large to be read.
QByteArray packZip(const std::vector<ZipEntry>& entries, const Progress& progress = {});

class ZipReader {
public:
    /// Throws if the entries together unpack to more than the limit.
    explicit ZipReader(QByteArray file);

    QStringList names() const;
    /// Throws if the entry is missing or fails its checksum. Several threads may unpack at once.
    QByteArray read(const QString& name);

private:
    struct Stored;
    Stored readStored(const QString& name);

    std::mutex m_mutex;
    QByteArray m_file;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
};

} // namespace daub
