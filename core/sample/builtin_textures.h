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

inline constexpr std::size_t builtinMaterialCount = std::size_t(BuiltinTexture::Snow) + 1;

QString nameOf(BuiltinTexture texture);
/// A material that comes with Daub, drawn for one repeat in two metres. It is generated on first use, by any thread.
const Layer& builtin(BuiltinTexture texture);
/// All built-in materials, in the order of BuiltinTexture. Generating them all takes seconds.
const std::vector<Layer>& builtinMaterials();
/// The colour maps of the built-in materials.
std::vector<TexturePtr> builtinTextures();

} // namespace daub
