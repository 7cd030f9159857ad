#pragma once

#include <QByteArray>
#include <QString>

namespace daub {

// Names and paths that another program wrote. A code page cannot be told from the bytes, so none is guessed.

/// Converts text that has a byte order mark to UTF-8 without one. Any other text keeps its bytes, UTF-8 or not.
QByteArray withoutByteOrderMark(const QByteArray& text);

/// Spells the bytes that are not UTF-8 as "%FC", so that names which differ stay different.
QByteArray escapeNonUtf8(QByteArrayView text);
inline QString nameFromBytes(QByteArrayView bytes)
{
    return QString::fromUtf8(escapeNonUtf8(bytes));
}
/// Whether escapeNonUtf8 has spelt out a part of `name`.
bool hasEscapedBytes(const QString& name);
/// The warning for a file that has such names.
QString nonUtf8Warning();
/// The cause to give when no file has the path `reference`.
QString whyNotFound(const QString& reference);

/// Only the file name of a path that is absolute or climbs out of its folder, since it may name its author's home.
QString withoutPrivateFolders(const QString& path);

} // namespace daub
