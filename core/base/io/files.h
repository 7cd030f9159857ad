#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QDateTime>
#include <QList>
#include <QString>

#include <functional>

class QIODevice;

namespace daub {

/// The largest file that is read whole.
inline constexpr qint64 maxFileBytes = qint64(4) << 30;

/// Reads the whole of a regular file of at most `maxBytes`. Throws an Error that names the file.
QByteArray readFile(const QString& path, qint64 maxBytes = maxFileBytes);
/// The first `bytes` of a regular file of any size.
QByteArray readStartOfFile(const QString& path, qint64 bytes);

/// Writes `parts` under a temporary name and renames it when whole, so a failure leaves an earlier file as it was.
/// `beforeRenaming` is called once all has been written.
void writeFile(const QString& path, const QByteArrayList& parts, const std::function<void()>& beforeRenaming = {});

/// Like writeFile, for a file that is too large to hold in memory. `produce` must pass the result of each of its writes
/// to checkWritten.
void streamFile(const QString& path, const std::function<void(QIODevice&)>& produce,
                const std::function<void()>& beforeRenaming = {});

/// A write that the system refused.
class WriteError : public Error {
public:
    explicit WriteError(const QString& systemCause, const QString& file = {});
};

/// Throws a WriteError with the system's last error unless the write that was just made has `succeeded`.
void checkWritten(bool succeeded);

/// Makes a write past the system's limit on file size fail like any other. By default it kills the program.
void surviveFileSizeLimit();

/// The path of ".name.suffix" beside the file, or beside its target if it is a link.
QString hiddenCompanionOf(const QString& path, const QString& suffix);

/// A file's modification time and size, for noticing that it has changed.
struct FileStamp {
    QDateTime modified;
    qint64 bytes = 0;

    bool operator==(const FileStamp&) const = default;
    bool exists() const { return modified.isValid(); }
    static FileStamp of(const QString& path);
};

/// A number of bytes for people, such as "1.5 MiB".
QString formatBytes(qint64 bytes);

} // namespace daub
