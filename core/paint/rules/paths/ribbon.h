#pragma once

#include "core/paint/rules/fields/survey.h"

namespace daub {

/// One ribbon may cover this many tiles, which take 512 MiB.
inline constexpr std::size_t maxRibbonTiles = 1 << 15;

/// The path's ribbon as decal pixels, on the canvases that `paint` has or would have. Throws TooMuchPaint.
std::vector<std::pair<FaceMapPtr, DecalImage>> drawRibbon(const Path& path, const Survey& survey, const Paint& paint,
                                                          const Progress& progress);

} // namespace daub
