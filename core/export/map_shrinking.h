#pragma once

#include "core/paint/paint.h"

namespace daub {

/// Halves the maps of the layers until no side is longer than `side`.
void shrinkLayerMaps(Paint& paint, int side);

/// Halves the largest of the layers' maps and the mesh decals' images, and returns their new side. None if they are all
/// as small as they may be.
std::optional<int> halveLargestImages(Paint& paint, bool decalsAsMeshes);

} // namespace daub
