#pragma once

#include "core/paint/paint.h"

#include <QImage>

namespace daub {

/// For each layer, a small overview of the level in grey, with the layer's paint in white. The entry of decalsRow shows
/// the decals and the colour brush's paint.
std::map<LayerId, QImage> mapsOfLayers(const Level& level, const Visibility& visibility,
                                       const std::vector<Layer>& layers, const std::map<FaceId, Canvas>& canvases,
                                       glm::ivec2 size);

} // namespace daub
