#pragma once

#include "core/gltf/material.h"
#include "core/level/import/source_material.h"

namespace daub {

// Older formats have an image for each property. glTF packs opacity with the colour, and roughness with metalness.

/// Extracts one channel of an image. `usual` is read if `channel` is Channel::Usual.
GrayBitmap channelOf(const ColorBitmap& image, Channel channel, Channel usual);

bool hasTransparency(const ColorBitmap& image);
/// Tells a normal map from a height map: in most pixels of a normal map, blue is far above red and green.
bool looksLikeNormals(const ColorBitmap& image);

/// Mask for an opacity that is mostly all or nothing, as in leaves; Opaque if nothing is see-through; otherwise Blend.
AlphaMode alphaModeFor(const GrayBitmap& opacity);

// Each packed image is as large as the larger of its two inputs. An empty input counts as white.

ColorBitmap packOpacity(const ColorBitmap& color, const GrayBitmap& opacity);
ColorBitmap packFinish(const GrayBitmap& roughness, const GrayBitmap& metallic);

} // namespace daub
