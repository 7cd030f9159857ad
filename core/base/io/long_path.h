#pragma once

#include <QDir>
#include <QFileInfo>

namespace daub {

/// The absolute `path` as a library other than Qt needs it. On Windows, only this form may pass 260 characters.
inline QString longPathOf(const QString& path)
{
#ifdef Q_OS_WIN
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return native.startsWith(R"(\\)") ? R"(\\?\UNC)" + native.mid(1) : R"(\\?\)" + native;
#else
    return QFileInfo(path).absoluteFilePath();
#endif
}

} // namespace daub
