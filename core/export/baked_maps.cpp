#include "core/export/baked_maps.h"

#include "core/gltf/material_reader.h"

namespace daub {

namespace {

bool anyLayer(const Paint& paint, const PaintedPage& page, const std::function<bool(const Layer&)>& holds)
{
    return std::ranges::any_of(page.layers, [&](LayerId id) { return holds(*paint.findLayer(id)); });
}

} // namespace

BakedRelief reliefOf(const Material& material, const Paint& paint, const PaintedPage& page)
{
    if (material.unlit)
        return {};
    const bool hasNormals = anyLayer(
        paint, page, [](const Layer& layer) { return layer.normalMap && layer.changes(LayerChannel::Normal); });
    const bool hasOcclusion = anyLayer(paint, page, [](const Layer& layer) {
        return layer.occlusionMap.image && layer.changes(LayerChannel::Normal);
    });
    const MaterialMap* own = material.map(MapRole::Occlusion);
    const bool changesOwn = hasNormals || hasOcclusion || page.reliefPlanes > DecalRelief::Flatness;
    return {hasNormals || page.reliefPlanes > 0, own ? own->uvSet == 0 && changesOwn : hasOcclusion,
            anyLayer(paint, page, &Layer::glows)};
}

float brightestGlow(const Material& material, const Paint& paint)
{
    glm::vec3 most(1);
    for (const Layer& layer : paint.layers)
        most = glm::max(most, material.emissive + (layer.isHidden ? glm::vec3(0) : layer.glow()));
    return std::max({most.r, most.g, most.b});
}

bool finishMayVary(const Material& material, const Paint& paint, const PaintedPage& page)
{
    const auto differs = [&](const Layer& layer) {
        return float(layer.roughness * layer.roughnessRange.y) != material.roughness || layer.roughnessMap.image ||
               layer.metallic > 0;
    };
    return !material.unlit &&
           (material.metallic > 0 || material.map(MapRole::MetallicRoughness) || page.reliefPlanes > 0 ||
            reliefOf(material, paint, page).hasOcclusion || anyLayer(paint, page, differs));
}

MapFate fateOf(const MaterialMap& map)
{
    const bool isBase = map.role == MapRole::BaseColor || map.role == MapRole::MetallicRoughness;
    if (isBase)
        return map.texture ? MapFate::Blended : MapFate::Dropped;
    // Specular-glossiness maps go with their extension. An anisotropy map holds directions in the old tangent frame.
    if (map.place.find(specularGlossinessExtension) != std::string::npos || map.place.ends_with("/anisotropyTexture"))
        return MapFate::Dropped;
    if (map.uvSet != 0)
        return MapFate::Kept;
    return map.texture ? MapFate::Resampled : MapFate::Dropped;
}

int mostBakedImages(const Material& material, const Paint& paint, const PaintedPage& page)
{
    const BakedRelief relief = reliefOf(material, paint, page);
    const auto isResampled = [&](const MaterialMap& map) {
        return fateOf(map) == MapFate::Resampled && !relief.takesIn(map);
    };
    return 1 + int(finishMayVary(material, paint, page)) + int(relief.hasNormals) + int(relief.hasGlow) +
           int(std::ranges::count_if(material.maps, isResampled));
}

} // namespace daub
