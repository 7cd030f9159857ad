#pragma once

#include "core/material/layer.h"

namespace daub {

/// A layer's maps, packed into the images that shaders and the bake read. An image with no maps in it is null.
struct PackedMaps {
    TexturePtr color;    ///< sRGB, with opacity in alpha.
    TexturePtr relief;   ///< An OpenGL normal's x and y, and the height.
    TexturePtr finish;   ///< Occlusion, roughness and metal.
    TexturePtr emission; ///< sRGB.
};

/// Decodes nothing: the packed pixels are made on demand. A map that is smaller than the others in its image is scaled
/// up.
PackedMaps packMaps(const Layer& layer);

/// `layer` with the maps of `source`, and the settings that interpret them, such as the normal format.
Layer withMapsOf(Layer layer, const Layer& source);
inline bool haveSameMaps(const Layer& first, const Layer& second)
{
    return withMapsOf(first, second) == first;
}

/// Layers with the same digest have the same packed maps.
QByteArray digestOfMaps(const Layer& layer);

GrayBitmap valuesOf(const ChannelMap& map, glm::ivec2 size);

} // namespace daub
