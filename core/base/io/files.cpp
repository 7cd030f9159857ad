#include "core/base/io/files.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>

#include <csignal>
#include <limits>

namespace daub {

namespace {

/// Opens a regular file of at most `maxBytes`, and returns what `read` reads from it.
QByteArray readFrom(const QString& path, qint64 maxBytes, const std::function<QByteArray(QFile&)>& read)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(Tr::tr("the file does not exist"), path);
    if (!info.isFile())
        throw Error(Tr::tr("this is not a regular file"), path);
    if (info.size() > maxBytes)
        throw Error(Tr::tr("the file is larger than the limit of %1").arg(formatBytes(maxBytes)), path);

    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? read(file) : QByteArray();
    if (file.error() != QFileDevice::NoError)
        throw Error(Tr::tr("cannot read the file (%1)").arg(file.errorString()), path);
    return bytes;
}

} // namespace

QByteArray readFile(const QString& path, qint64 maxBytes)
{
    return readFrom(path, maxBytes, &QFile::readAll);
}

QByteArray readStartOfFile(const QString& path, qint64 bytes)
{
    return readFrom(path, std::numeric_limits<qint64>::max(), [&](QFile& file) { return file.read(bytes); });
}

void writeFile(const QString& path, const QByteArrayList& parts, const std::function<void()>& beforeRenaming)
{
    const auto writeParts = [&](QIODevice& file) {
        for (const QByteArray& part : parts)
            checkWritten(file.write(part) == part.size());
    };
    streamFile(path, writeParts, beforeRenaming);
}

void streamFile(const QString& path, const std::function<void(QIODevice&)>& produce,
                const std::function<void()>& beforeRenaming)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw WriteError(file.errorString(), path);
    try {
        produce(file);
        checkWritten(file.flush());
    } catch (const WriteError& error) {
        throw Error(error.cause(), path);
    }
    if (beforeRenaming)
        beforeRenaming();
    if (!file.commit())
        throw WriteError(file.errorString(), path);
}

WriteError::WriteError(const QString& systemCause, const QString& file)
    : Error(Tr::tr("cannot write the file (%1)").arg(systemCause), file)
{
}

void checkWritten(bool succeeded)
{
    // QFile's own error is "Unknown error" after a partial write, so the system's error is used.
    if (!succeeded)
        throw WriteError(qt_error_string());
}

void surviveFileSizeLimit()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

QString hiddenCompanionOf(const QString& path, const QString& suffix)
{
    const QFileInfo file(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path);
    return file.absolutePath() + "/." + file.fileName() + '.' + suffix;
}

FileStamp FileStamp::of(const QString& path)
{
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

QString formatBytes(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1);
}

} // namespace daub
