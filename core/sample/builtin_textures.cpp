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
    const QString name = nameOf(BuiltinTexture::Puddle);
    return {.name = name,
            .texture = plain(name, {58, 54, 46, 240}),
            .roughness = 0.04,
            .normalMap = plain(Tr::tr("%1, normal").arg(name), {128, 128, 255, 255}),
            .heightMap = {plain(Tr::tr("%1, height").arg(name), {128, 128, 128, 255})}};
}

struct MaterialRecipe {
    const char* name;
    Relief (*relief)();
    int sidePixels;
};

// A project stores the maps of its layers, so materials with little fine detail get smaller ones.
constexpr int softSide = fieldSide / 2;

/// In the order of BuiltinTexture.
constexpr std::array<MaterialRecipe, builtinMaterialCount> materialRecipes{{
    {QT_TRANSLATE_NOOP("Tr", "Grass"), grassRelief, fieldSide},
    {QT_TRANSLATE_NOOP("Tr", "Moss"), mossRelief, fieldSide},
    {QT_TRANSLATE_NOOP("Tr", "Cobbles"), cobblesRelief, fieldSide},
    {QT_TRANSLATE_NOOP("Tr", "Sand"), sandRelief, softSide},
    {QT_TRANSLATE_NOOP("Tr", "Earth"), earthRelief, fieldSide},
    {QT_TRANSLATE_NOOP("Tr", "Bricks"), bricksRelief, fieldSide},
    {QT_TRANSLATE_NOOP("Tr", "Plaster"), plasterRelief, softSide},
    {QT_TRANSLATE_NOOP("Tr", "Stone"), stoneRelief, fieldSide},
    {QT_TRANSLATE_NOOP("Tr", "Planks"), planksRelief, fieldSide},
    {QT_TRANSLATE_NOOP("Tr", "Roof tiles"), roofTilesRelief, softSide},
    {QT_TRANSLATE_NOOP("Tr", "Puddle"), nullptr, 0},
    {QT_TRANSLATE_NOOP("Tr", "Rock"), rockRelief, fieldSide},
    {QT_TRANSLATE_NOOP("Tr", "Snow"), snowRelief, softSide},
}};

Layer makeBuiltinMaterial(BuiltinTexture texture)
{
    const MaterialRecipe& recipe = materialRecipes[std::size_t(texture)];
    return recipe.relief ? materialOfRelief(nameOf(texture), recipe.relief(), recipe.sidePixels) : puddle();
}

MadeOnFirstUse<BuiltinTexture::Snow, Layer>& materialStore()
{
    static MadeOnFirstUse<BuiltinTexture::Snow, Layer> store(makeBuiltinMaterial);
    return store;
}

} // namespace

QString nameOf(BuiltinTexture texture)
{
    return Tr::tr(materialRecipes[std::size_t(texture)].name);
}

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
