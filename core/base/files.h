#pragma once

#include <QByteArray>
#include <QDateTime>
#include <QList>
#include <QString>

#include <functional>

namespace daub {

/// The largest file that is read.
inline constexpr qint64 maxFileBytes = qint64(4) << 30;

/// The whole of a regular file of at most `maxBytes`. Throws an Error that names it.
QByteArray readFile(const QString& path, qint64 maxBytes = maxFileBytes);
/// Its first `bytes`, with the same errors.
QByteArray readStartOfFile(const QString& path, qint64 bytes);

/// Writes `parts` under a temporary name and renames it when whole, so a failure leaves an earlier file as it was.
/// `beforeRenaming` is called once all has been written.
void writeFile(const QString& path, const QByteArrayList& parts, const std::function<void()>& beforeRenaming = {});

using ByteSink = std::function<void(const QByteArray&)>;
/// The same for a file that is too large to hold: `produce` hands it over piece by piece.
void streamFile(const QString& path, const std::function<void(const ByteSink&)>& produce,
                const std::function<void()>& beforeRenaming = {});

/// Tells one state of a file from the next.
struct FileStamp {
    QDateTime modified;
    qint64 bytes = 0;

    bool operator==(const FileStamp&) const = default;
    bool exists() const { return modified.isValid(); }
    static FileStamp of(const QString& path);
};

/// UTF-8 without a byte order mark, from text as editors save it.
QByteArray toUtf8Text(const QByteArray& bytes);

/// A number of bytes for people, such as "1.5 MiB".
QString formatBytes(qint64 bytes);

} // namespace daub
