#pragma once

#include "core/image/color.h"

#include <QByteArray>

namespace daub {

bool isExr(const QByteArray& file);
glm::ivec2 exrSize(const QByteArray& file);
/// An EXR holds linear values. Pass Encoding::Srgb for a colour map, and Encoding::Linear to keep a data map's values.
ColorBitmap decodeExr(const QByteArray& file, Encoding encoding);

} // namespace daub
