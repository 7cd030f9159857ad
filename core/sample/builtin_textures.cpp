#include "core/sample/builtin_textures.h"

#include "core/base/error.h"
#include "core/sample/building_reliefs.h"
#include "core/sample/ground_reliefs.h"
#include "core/sample/made_on_first_use.h"
#include "core/sample/relief_maps.h"

namespace daub {

namespace {

/// Still, muddy water, which lies level at half height.
Layer puddle()
{
    const auto plain = [](const QString& name, Rgba8 color) { return makeTexture(name, ColorBitmap({4, 4}, color)); };
    const QString name = Tr::tr("Puddle");
    return {.name = name,
            .texture = plain(name, {58, 54, 46, 240}),
            .roughness = 0.04,
            .normalMap = plain(Tr::tr("%1, normal").arg(name), {128, 128, 255, 255}),
            .heightMap = {plain(Tr::tr("%1, height").arg(name), {128, 128, 128, 255})}};
}

Layer makeBuiltinMaterial(BuiltinTexture texture)
{
    // A project stores the maps of its layers, so materials with little fine detail get smaller ones.
    constexpr int softSide = fieldSide / 2;
    switch (texture) {
    case BuiltinTexture::Grass:
        return materialOfRelief(Tr::tr("Grass"), grassRelief(), fieldSide);
    case BuiltinTexture::Moss:
        return materialOfRelief(Tr::tr("Moss"), mossRelief(), fieldSide);
    case BuiltinTexture::Cobbles:
        return materialOfRelief(Tr::tr("Cobbles"), cobblesRelief(), fieldSide);
    case BuiltinTexture::Sand:
        return materialOfRelief(Tr::tr("Sand"), sandRelief(), softSide);
    case BuiltinTexture::Earth:
        return materialOfRelief(Tr::tr("Earth"), earthRelief(), fieldSide);
    case BuiltinTexture::Bricks:
        return materialOfRelief(Tr::tr("Bricks"), bricksRelief(), fieldSide);
    case BuiltinTexture::Plaster:
        return materialOfRelief(Tr::tr("Plaster"), plasterRelief(), softSide);
    case BuiltinTexture::Stone:
        return materialOfRelief(Tr::tr("Stone"), stoneRelief(), fieldSide);
    case BuiltinTexture::Planks:
        return materialOfRelief(Tr::tr("Planks"), planksRelief(), fieldSide);
    case BuiltinTexture::RoofTiles:
        return materialOfRelief(Tr::tr("Roof tiles"), roofTilesRelief(), softSide);
    case BuiltinTexture::Rock:
        return materialOfRelief(Tr::tr("Rock"), rockRelief(), fieldSide);
    case BuiltinTexture::Snow:
        return materialOfRelief(Tr::tr("Snow"), snowRelief(), softSide);
    case BuiltinTexture::Puddle:
        break;
    }
    return puddle();
}

MadeOnFirstUse<BuiltinTexture::Snow, Layer>& materialStore()
{
    static MadeOnFirstUse<BuiltinTexture::Snow, Layer> store(makeBuiltinMaterial);
    return store;
}

} // namespace

const Layer& builtin(BuiltinTexture texture)
{
    return materialStore().one(texture);
}

const std::vector<Layer>& builtinMaterials()
{
    return materialStore().all();
}

std::vector<TexturePtr> builtinTextures()
{
    std::vector<TexturePtr> textures(builtinMaterials().size());
    std::ranges::transform(builtinMaterials(), textures.begin(), &Layer::texture);
    return textures;
}

} // namespace daub
