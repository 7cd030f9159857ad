#pragma once

#include "core/image/decoding.h"

namespace daub {

/// An image file without what tells of its making: position, author, camera, dates, comments and previews. Its pixels
/// and its colour profile stay as they are, and a file that glTF allows keeps its format and does not grow.
///
/// With Orientation::Upright the result still decodes upright, so a JPEG keeps that one tag.
QByteArray withoutMetadata(const QByteArray& file, Orientation orientation = Orientation::AsStored);

} // namespace daub
