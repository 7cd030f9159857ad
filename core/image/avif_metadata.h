#pragma once

#include <QByteArray>

namespace daub {

// Daub cannot decode AVIF, but passes a level's AVIF images on to its exports.

bool isAvif(const QByteArray& file);
/// The file with its EXIF and XMP items set to zeros, and of a type that readers pass over.
QByteArray wipedAvif(QByteArray file);

} // namespace daub
