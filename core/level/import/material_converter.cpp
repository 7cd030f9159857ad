#include "core/level/import/material_converter.h"

#include "core/gltf/builder.h"
#include "core/level/import/map_packing.h"

#include <QFileInfo>

namespace daub {

namespace {

double unit(double value)
{
    return std::isfinite(value) ? std::clamp(value, 0.0, 1.0) : 1;
}

/// A layout as a KHR_texture_transform object, in which v runs down the image. Null if it does nothing.
Json textureTransformOf(const MapLayout& layout)
{
    const glm::dvec2 upwards(-std::sin(layout.radians), std::cos(layout.radians));
    const glm::dvec2 topLeft = upwards * layout.scale.y + layout.offset;
    const glm::dvec2 offset(topLeft.x, 1 - topLeft.y);
    Json transform;
    if (!std::isfinite(offset.x + offset.y + layout.scale.x) || layout.scale.x * layout.scale.y == 0)
        return transform;
    if (offset != glm::dvec2(0))
        transform["offset"] = components(offset);
    if (layout.radians != 0)
        transform["rotation"] = layout.radians;
    if (layout.scale != glm::dvec2(1))
        transform["scale"] = components(layout.scale);
    return transform;
}

} // namespace

MaterialConverter::MaterialConverter(GltfAsset& asset, ImageLoader load, Warnings& warnings)
    : m_asset(asset), m_load(std::move(load)), m_warnings(warnings)
{
}

int MaterialConverter::add(const SourceMaterial& source, int uvSetCount)
{
    m_source = &source;
    m_uvSetCount = uvSetCount;
    // Some exporters write transparency where opacity belongs, and nobody means an invisible level.
    const double opacity = unit(source.opacity) > 0 ? unit(source.opacity) : 1;
    Json material =
        plainMaterial(source.name, {unit(source.color.r), unit(source.color.g), unit(source.color.b), opacity},
                      unit(source.roughness));
    addColor(material);
    addFinish(material);
    addNormals(material);
    addEmission(material);
    if (const std::optional<Map> occlusion = read(source.occlusionMap))
        material["occlusionTexture"] = reference(occlusion->image, occlusion->layout);
    if (opacity < 1)
        material["alphaMode"] = "BLEND";
    if (source.isDoubleSided)
        material["doubleSided"] = true;
    // Exporters often repeat the colour map as the ambient map, and dropping that loses nothing.
    for (const auto& [kind, map] : source.otherMaps)
        if (!source.colorMap || map.reference != source.colorMap->reference)
            noteLoss(Tr::tr("The %1 map of the material %2 is left out: glTF has no such map.").arg(kind));
    for (const QString& keyword : source.otherValues)
        noteLoss(Tr::tr("The setting %1 of the material %2 is left out.").arg(keyword));
    if (unit(source.opacity) == 0)
        noteLoss(Tr::tr("The material %1 has an opacity of 0, and is made opaque."));
    return m_asset.add("materials", std::move(material));
}

void MaterialConverter::warnOfLosses() const
{
    for (const auto& [sentence, materials] : m_losses)
        m_warnings << sentence.arg(firstFew(materials));
}

std::optional<MaterialConverter::Map> MaterialConverter::read(const std::optional<SourceMap>& source)
{
    if (!source)
        return {};
    if (m_uvSetCount == 0) {
        noteLoss(Tr::tr("The maps of the material %1 are left out on meshes that have no UVs."));
        return {};
    }
    const auto [entry, isNew] = m_images.try_emplace({source->reference, source->origin});
    try {
        if (isNew)
            entry->second = m_load(*source);
    } catch (const Error& error) {
        m_warnings << Tr::tr("A texture is left out: %1.").arg(error.message());
    }
    if (!entry->second)
        return {};
    Map map{entry->second, source->layout, source->channel};
    if (map.layout.uvSet >= m_uvSetCount) {
        noteLoss(Tr::tr("The material %1 asks for a UV set that its mesh lacks, and gets the first."));
        map.layout.uvSet = 0;
    }
    return map;
}

Json MaterialConverter::reference(const TexturePtr& image, const MapLayout& layout)
{
    const auto [entry, isNew] = m_textures.try_emplace({image, layout.sampler.wrapU, layout.sampler.wrapV});
    if (isNew) {
        const QString type = gltfMediaType(image->bytes);
        const bool isAllowed = type == "image/png" || type == "image/jpeg";
        entry->second = m_asset.addTexture(
            image->name, isAllowed ? image->bytes : makeTexture({}, image->pixels())->bytes, layout.sampler);
    }
    Json json = {{"index", entry->second}};
    if (layout.uvSet != 0)
        json["texCoord"] = layout.uvSet;
    if (const Json transform = textureTransformOf(layout); !transform.is_null()) {
        json["extensions"]["KHR_texture_transform"] = transform;
        m_asset.useExtension("KHR_texture_transform");
    }
    return json;
}

TexturePtr MaterialConverter::packed(const char* kind, const std::optional<Map>& first,
                                     const std::optional<Map>& second, const std::function<ColorBitmap()>& pack)
{
    if (first && second && first->layout != second->layout)
        noteLoss(Tr::tr("Two maps of the material %1 must share an image in glTF, so both get the tiling of one."));
    const Map one = first.value_or(Map());
    const Map other = second.value_or(Map());
    TexturePtr& image = m_packed[{kind, one.image, one.channel, other.image, other.channel}];
    if (!image)
        image = makeTexture(QFileInfo((first ? one : other).image->name).completeBaseName() + '_' + kind, pack());
    return image;
}

void MaterialConverter::addColor(Json& material)
{
    const std::optional<Map> color = read(m_source->colorMap);
    const std::optional<Map> mask = read(m_source->opacityMap);
    TexturePtr image = color ? color->image : nullptr;
    if (mask) {
        const bool isOwnAlpha =
            mask->image == image && (mask->channel == Channel::Usual || mask->channel == Channel::Alpha);
        const GrayBitmap opacity =
            channelOf(mask->image->pixels(), mask->channel,
                      isOwnAlpha || hasTransparency(mask->image->pixels()) ? Channel::Alpha : Channel::Gray);
        if (const AlphaMode mode = alphaModeFor(opacity); mode != AlphaMode::Opaque) {
            material["alphaMode"] = mode == AlphaMode::Mask ? "MASK" : "BLEND";
            if (!isOwnAlpha)
                image = packed("opacity", color, mask,
                               [&] { return packOpacity(color ? color->image->pixels() : ColorBitmap(), opacity); });
        }
    }
    Json& pbr = material["pbrMetallicRoughness"];
    if (image)
        pbr["baseColorTexture"] = reference(image, (color ? color : mask)->layout);
    if (color)
        std::fill_n(pbr["baseColorFactor"].begin(), 3, 1);
}

void MaterialConverter::addFinish(Json& material)
{
    const bool isGloss = !m_source->roughnessMap;
    const std::optional<Map> rough = read(isGloss ? m_source->glossMap : m_source->roughnessMap);
    const std::optional<Map> metal = read(m_source->metallicMap);
    Json& pbr = material["pbrMetallicRoughness"];
    pbr["metallicFactor"] = metal ? 1 : unit(m_source->metallic);
    if (rough)
        pbr["roughnessFactor"] = 1;
    if (!rough && !metal)
        return;
    // An image that serves as both maps is taken to be packed already, in glTF's channels.
    const bool isShared = rough && metal && rough->image == metal->image;
    const auto values = [&](const std::optional<Map>& map, Channel inShared) {
        return map ? channelOf(map->image->pixels(), map->channel, isShared ? inShared : Channel::Gray) : GrayBitmap();
    };
    const TexturePtr image = packed(isGloss ? "glossMetal" : "roughMetal", rough, metal, [&] {
        GrayBitmap roughness = values(rough, Channel::Green);
        if (isGloss)
            std::ranges::transform(roughness.pixels(), roughness.row(0),
                                   [](std::uint8_t gloss) { return 255 - gloss; });
        return packFinish(roughness, values(metal, Channel::Blue));
    });
    pbr["metallicRoughnessTexture"] = reference(image, (rough ? rough : metal)->layout);
}

void MaterialConverter::addNormals(Json& material)
{
    std::optional<Map> normals = read(m_source->normalMap);
    if (const std::optional<Map> bump = read(m_source->bumpMap); bump && !looksLikeNormals(bump->image->pixels()))
        noteLoss(Tr::tr("The %1 map of the material %2 is left out: glTF has no such map.").arg(Tr::tr("height")));
    else if (!normals)
        normals = bump;
    if (!normals)
        return;
    material["normalTexture"] = reference(normals->image, normals->layout);
    if (m_source->normalStrength != 1)
        material["normalTexture"]["scale"] = m_source->normalStrength;
}

void MaterialConverter::addEmission(Json& material)
{
    constexpr const char* strengthExtension = "KHR_materials_emissive_strength";
    const std::optional<Map> glow = read(m_source->emissionMap);
    const glm::dvec3 stated = m_source->emission;
    const double strength = std::max({1.0, stated.r, stated.g, stated.b});
    const glm::dvec3 color = glow ? glm::dvec3(1) : stated / strength;
    if (glow)
        material["emissiveTexture"] = reference(glow->image, glow->layout);
    if (color != glm::dvec3(0))
        material["emissiveFactor"] = {unit(color.r), unit(color.g), unit(color.b)};
    if (strength > 1 && std::isfinite(strength)) {
        material["extensions"][strengthExtension]["emissiveStrength"] = strength;
        m_asset.useExtension(strengthExtension);
    }
}

} // namespace daub
