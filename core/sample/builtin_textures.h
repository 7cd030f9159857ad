#pragma once

#include "core/image/texture.h"

#include <vector>

namespace daub {

enum class BuiltinTexture { Grass, Moss, Cobbles, Sand, Earth, Bricks, Plaster, Stone, Planks, RoofTiles };

/// The tiling textures that come with Daub, in the order of BuiltinTexture. They are generated on first use, and are
/// drawn for one repeat in two metres.
const std::vector<TexturePtr>& builtinTextures();

inline const TexturePtr& builtin(BuiltinTexture texture)
{
    return builtinTextures()[std::size_t(texture)];
}

} // namespace daub
