#pragma once

#include <QByteArray>
#include <QString>

namespace daub {

// Handles names and paths that another program wrote. A code page cannot be told from the bytes, so none is guessed.

/// Converts text that has a byte order mark to UTF-8 without one. Any other text keeps its bytes, UTF-8 or not.
QByteArray withoutByteOrderMark(const QByteArray& text);

/// Percent-encodes the bytes that are not UTF-8, as in "%FC", so that names which differ stay different.
QByteArray escapeNonUtf8(QByteArrayView text);
inline QString nameFromBytes(QByteArrayView bytes)
{
    return QString::fromUtf8(escapeNonUtf8(bytes));
}
/// Whether `name` contains bytes that escapeNonUtf8 has percent-encoded.
bool hasEscapedBytes(const QString& name);
/// The warning for a file whose names are not UTF-8.
QString nonUtf8Warning();
/// The cause to give when no file has the path `reference`.
QString whyNotFound(const QString& reference);

/// Cuts a path that is absolute or contains "../" down to its file name, since it may reveal its author's home folder.
QString withoutPrivateFolders(const QString& path);

} // namespace daub
