#pragma once

#include "core/material/layer.h"

namespace daub {

// Terrain tools such as Gaea and World Machine write the weights of up to four materials into one image's channels.

/// A weight from 0 to 65535 for each pixel.
using WeightBitmap = Bitmap<std::uint16_t>;

/// The weights that an Image rule reads from its image.
WeightBitmap weightsOfImage(const Rule& rule);

/// The channels of the image that hold weights, as bits. A grey image has only one.
int usedChannelsOf(const TexturePtr& image);

/// Whether the image's channels add up to 1 nearly everywhere, and differ, as a photograph's never do.
bool looksLikeSplatMap(const TexturePtr& image);

/// A layer for each of `channels`, lowest first. Together they show each channel's share of the surface.
std::vector<Layer> layersOfSplatMap(const TexturePtr& image, int channels);

} // namespace daub
