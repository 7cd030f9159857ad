#pragma once

#include "core/image/decoding.h"

namespace daub {

/// An image file without its metadata: GPS position, author, camera, dates, comments and previews. Its pixels and its
/// colour profile stay as they are, and a file that glTF allows keeps its format and does not grow.
///
/// With Orientation::Upright a JPEG keeps its orientation tag, so that it still decodes upright.
QByteArray withoutMetadata(const QByteArray& file, Orientation orientation = Orientation::AsStored);

} // namespace daub
