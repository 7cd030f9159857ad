#pragma once

#include "core/image/texture.h"
#include "core/material/layer.h"

#include <vector>

namespace daub {

enum class BuiltinTexture {
    Grass,
    Moss,
    Cobbles,
    Sand,
    Earth,
    Bricks,
    Plaster,
    Stone,
    Planks,
    RoofTiles,
    Puddle,
    Rock,
    Snow
};

/// The materials that come with Daub, in the order of BuiltinTexture. They are generated on first use, and are drawn
/// for one repeat in two metres.
const std::vector<Layer>& builtinMaterials();
/// The colour maps of the built-in materials.
std::vector<TexturePtr> builtinTextures();

inline const Layer& builtin(BuiltinTexture texture)
{
    return builtinMaterials()[std::size_t(texture)];
}

} // namespace daub
