#pragma once

#include "core/image/bitmap.h"

#include <QByteArray>
#include <QString>

namespace daub {

enum class PngChannels { Rgb, Rgba };

/// Encodes with the Up filter and libdeflate's fastest level. An export spends much of its time here, and Qt's
/// encoder is several times slower for a slightly smaller file.
QByteArray encodePng(const ColorBitmap& bitmap, PngChannels channels, const QString& title = {});
/// Encodes a greyscale PNG, with `title` as the file's Title text.
QByteArray encodePng(const GrayBitmap& bitmap, const QString& title);

/// Whether the file ends as a PNG does.
bool isWholePng(const QByteArray& file);

/// The PNG's Title text, or empty if it has none.
QString pngTitle(const QByteArray& file);

} // namespace daub
