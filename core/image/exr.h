#pragma once

#include "core/image/color.h"

#include <QByteArray>

namespace daub {

bool isExr(const QByteArray& file);
glm::ivec2 exrSize(const QByteArray& file);
/// An EXR holds linear values. Those of a picture are wanted in sRGB, and those of any other map as they are.
ColorBitmap decodeExr(const QByteArray& file, Encoding encoding);

} // namespace daub
