#pragma once

#include <QByteArray>

namespace daub {

// Daub cannot decode AVIF, but passes a level's AVIF images on to its exports.

bool isAvif(const QByteArray& file);
/// The file with its EXIF and XMP items zeroed, and given a type that readers skip.
QByteArray wipedAvif(QByteArray file);

} // namespace daub
