#include "core/base/files.h"

#include "core/base/error.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <QTextStream>

#include <algorithm>

namespace daub {

namespace {

/// What `read` takes from a regular file of at most `maxBytes`.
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
    return readFrom(path, maxFileBytes, [&](QFile& file) { return file.read(bytes); });
}

void writeFile(const QString& path, const QByteArrayList& parts, const std::function<void()>& beforeRenaming)
{
    streamFile(path, [&](const ByteSink& write) { std::ranges::for_each(parts, write); }, beforeRenaming);
}

void streamFile(const QString& path, const std::function<void(const ByteSink&)>& produce,
                const std::function<void()>& beforeRenaming)
{
    QSaveFile file(path);
    const auto check = [&](bool succeeded) {
        if (!succeeded)
            throw Error(Tr::tr("cannot write the file (%1)").arg(file.errorString()), path);
    };
    check(file.open(QIODevice::WriteOnly));
    produce([&](const QByteArray& part) { check(file.write(part) == part.size()); });
    check(file.flush());
    if (beforeRenaming)
        beforeRenaming();
    check(file.commit());
}

FileStamp FileStamp::of(const QString& path)
{
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

QByteArray toUtf8Text(const QByteArray& bytes)
{
    return QTextStream(bytes).readAll().toUtf8();
}

QString formatBytes(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1);
}

} // namespace daub
