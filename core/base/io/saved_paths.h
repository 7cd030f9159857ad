#pragma once

#include "core/base/json.h"

#include <QDir>

namespace daub {

// A project holds paths relative to its own `folder`, so that it can move together with its files. An empty path means
// that there is no file.

inline std::string savedPath(const QString& absolute, const QDir& folder)
{
    if (absolute.isEmpty())
        return {};
    const QString relative = folder.relativeFilePath(absolute);
    return relative.isEmpty() ? "." : relative.toStdString();
}

inline QString loadedPath(const JsonField& field, const QDir& folder)
{
    const QString relative = field.text("");
    return relative.isEmpty() ? relative : QDir::cleanPath(folder.absoluteFilePath(relative));
}

} // namespace daub
