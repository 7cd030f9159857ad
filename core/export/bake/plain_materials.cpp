#include "core/export/bake/plain_materials.h"

#include "core/export/bake/page_baker.h"
#include "core/export/baked_maps.h"
#include "core/gltf/asset.h"
#include "core/gltf/material_reader.h"
#include "core/image/png.h"
#include "core/material/blend.h"
#include "core/material/packed_maps.h"

namespace daub {

namespace {

/// Converts a relief map, which holds the height where glTF wants the normal's z.
ColorBitmap normalMapOf(ColorBitmap relief)
{
    for (Rgba8& pixel : std::span(relief.row(0), relief.pixels().size())) {
        const glm::vec2 tilt = glm::vec2(pixel.r, pixel.g) / 127.5F - 1.0F;
        pixel.b = byteFromUnit(std::sqrt(std::max(1 - glm::dot(tilt, tilt), 0.0F)) / 2 + 0.5F);
    }
    return relief;
}

/// The colour map with the layer's tint and adjustments in it.
ColorBitmap adjustedColorsOf(ColorBitmap colors, const Layer& layer)
{
    const LayerEffects effects(layer);
    const glm::vec4 tint = layer.tint();
    for (Rgba8& pixel : std::span(colors.row(0), colors.pixels().size()))
        pixel = encode({effects.adjusted(decode(pixel, Encoding::Srgb) * tint), 1}, Encoding::Srgb);
    return colors;
}

/// The finish map with the layer's range of roughness in it.
ColorBitmap rangedFinishOf(ColorBitmap finish, const Layer& layer)
{
    const glm::vec2 range = layer.roughnessRange;
    for (Rgba8& pixel : std::span(finish.row(0), finish.pixels().size()))
        pixel.g = byteFromUnit(glm::mix(range.x, range.y, unitFromByte(pixel.g)));
    return finish;
}

/// The tint, unless adjustedColorsOf has put it into the colour map.
glm::vec4 colorFactorOf(const Layer& layer)
{
    if (!layer.adjustsColor())
        return glm::clamp(layer.tint(), 0.0F, 1.0F);
    return layer.texture ? glm::vec4(1) : glm::vec4(LayerEffects(layer).adjusted(layer.tint()), 1);
}

} // namespace

PageBinding PlainMaterials::bindingOf(const ExportPage& page)
{
    using enum PageBinding::Tangents;
    const Layer& layer = *m_paint.findLayer(page.plain->layer);
    const std::optional<glm::dmat4x2>& projected = page.plain->projectedFromObject;
    const glm::dmat2 turn = page.canvas->map->textureFromProjected(layer);
    UvMapping uvs = projected ? UvMapping{turn * *projected} : UvMapping{.fromFirstUvs = turn};
    uvs.fromObject[3] += layer.offset;

    // The mesh's own tangents go with its own UVs, as long as those are not turned.
    const PageBinding::Tangents tangents = !layer.normalMap             ? Kept
                                           : projected                  ? AlongFirstUvs
                                           : layer.rotationDegrees == 0 ? Kept
                                                                        : Dropped;
    const int base = m_level.surface(page.face().surface).material;
    const auto [entry, isNew] = m_materials.try_emplace({base, layer.id, tangents});
    if (isNew)
        entry->second = addMaterial(base, layer);
    return {entry->second, {{0, uvs}}, true, tangents};
}

int PlainMaterials::addMaterial(int base, const Layer& layer)
{
    const Material& material = m_level.materials()[base];
    Json json = copyOfMaterial(m_level, base, "layer" + QString::number(layer.id.value));
    for (const MaterialMap& map : material.maps)
        if (fateOf(map) != MapFate::Kept || (map.role == MapRole::Normal && layer.normalMap))
            eraseMap(json, map.place);
    eraseExtension(json, specularGlossinessExtension);
    json["pbrMetallicRoughness"].update(
        {{"baseColorFactor", components(colorFactorOf(layer))},
         {"roughnessFactor", layer.roughness * (texturesOf(layer).contains(finishPlace) ? 1 : layer.roughnessRange.y)},
         {"metallicFactor", layer.metallic}});
    for (const auto& [place, texture] : texturesOf(layer))
        if (!json.contains(Json::json_pointer(place)) && (!material.unlit || place == colorPlace))
            json[Json::json_pointer(place)] = {{"index", texture}};
    if (layer.normalMap && !material.unlit)
        json["normalTexture"]["scale"] = layer.normalStrength;
    return m_asset.add("materials", std::move(json));
}

const std::map<std::string, int>& PlainMaterials::texturesOf(const Layer& layer)
{
    const auto [entry, isNew] = m_textures.try_emplace(layer.id);
    if (!isNew)
        return entry->second;
    const PackedMaps maps = packMaps(layer);
    const auto add = [&](const char* place, const QByteArray& file) {
        return entry->second[place] = m_asset.addTexture(layer.name, file, {});
    };
    if (maps.color && layer.adjustsColor())
        add(colorPlace, encodePng(adjustedColorsOf(maps.color->copyOfPixels(), layer), PngChannels::Rgb));
    else if (maps.color)
        add(colorPlace,
            isPlainJpeg(*maps.color) ? maps.color->bytes : encodePng(maps.color->copyOfPixels(), PngChannels::Rgb));
    if (layer.normalMap)
        add(normalPlace, encodePng(normalMapOf(maps.relief->copyOfPixels()), PngChannels::Rgb));
    if (maps.finish)
        add(finishPlace, encodePng(rangedFinishOf(maps.finish->copyOfPixels(), layer), PngChannels::Rgb));
    if (layer.occlusionMap.image)
        entry->second["/occlusionTexture"] = entry->second[finishPlace];
    return entry->second;
}

} // namespace daub
