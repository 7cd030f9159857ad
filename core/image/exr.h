#pragma once

#include "core/image/color.h"

#include <QByteArray>

#include <functional>
#include <span>

namespace daub {

bool isExr(const QByteArray& file);
glm::ivec2 exrSize(const QByteArray& file);
/// Hands over the rows of linear values, from the top.
void readExrRows(const QByteArray& file, const std::function<void(int y, std::span<const glm::vec4>)>& take);
/// An EXR holds linear values. Pass Encoding::Srgb for a colour map, and Encoding::Linear to keep a data map's values.
ColorBitmap decodeExr(const QByteArray& file, Encoding encoding);

} // namespace daub
