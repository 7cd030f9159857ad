#pragma once

#include "core/base/camera.h"
#include "core/paint/paint.h"

#include <QImage>

namespace daub {

/// For each layer, a grey picture of the level in `view`, with the layer's paint in white. The entry of decalsRow shows
/// the decals and the colour brush's paint.
std::map<LayerId, QImage> mapsOfLayers(const Level& level, const Visibility& visibility,
                                       const std::vector<Layer>& layers, const std::map<FaceId, Canvas>& canvases,
                                       const View& view);

} // namespace daub
