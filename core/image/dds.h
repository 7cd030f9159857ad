#pragma once

#include "core/image/bitmap.h"

#include <QByteArray>

namespace daub {

bool isDds(const QByteArray& file);
glm::ivec2 ddsSize(const QByteArray& file);
/// The first and largest image in a DirectDraw Surface file: BC1 to BC5, BC7, or uncompressed at up to 32 bits a
/// pixel. Throws an Error with the cause.
ColorBitmap decodeDds(const QByteArray& file);

} // namespace daub
