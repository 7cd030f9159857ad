#pragma once

#include "core/gltf/material.h"
#include "core/level/source_material.h"

namespace daub {

// Older formats have an image for each number. glTF keeps opacity with the colour, and roughness with metal.

/// `usual` is read where the map names no channel of its own.
GrayBitmap channelOf(const ColorBitmap& image, Channel channel, Channel usual);

bool hasTransparency(const ColorBitmap& image);
/// A normal map's blue is far above its red and green nearly everywhere, and a height map's is not.
bool looksLikeNormals(const ColorBitmap& image);

/// Mask for an opacity that is mostly all or nothing, as leaves and fences are, and Blend for any other.
AlphaMode alphaModeFor(const GrayBitmap& opacity);

// Each is as large as the larger of its two parts. A part that is empty is white.

ColorBitmap packOpacity(const ColorBitmap& color, const GrayBitmap& opacity);
ColorBitmap packFinish(const GrayBitmap& roughness, const GrayBitmap& metallic);

} // namespace daub
