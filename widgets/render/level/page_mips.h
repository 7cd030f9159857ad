#pragma once

#include "core/paint/tiled_image.h"

namespace daub {

/// The mip at which a tile is one pixel. Stopping there lets each tile be uploaded on its own.
inline constexpr int coarsestPageLevel = 6;

/// The mips of `texels`, which must be whole tiles, from `firstLevel` to the coarsest. The canvas's last column and
/// row are repeated beyond it, and colours are weighted by alpha.
template <class Pixel>
std::vector<Bitmap<Pixel>> pageMips(const TiledImage<Pixel>& image, glm::ivec2 canvasSize, const Rect& texels,
                                    int firstLevel);

} // namespace daub
