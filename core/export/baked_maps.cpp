#include "core/export/baked_maps.h"

#include "core/gltf/material_reader.h"

namespace daub {

bool finishMayVary(const Material& material, const Paint& paint, const PaintedPage& page)
{
    const auto differs = [&](LayerId layer) { return float(paint.findLayer(layer)->roughness) != material.roughness; };
    return !material.unlit && (material.metallic > 0 || material.map(MapRole::MetallicRoughness) ||
                               std::ranges::any_of(page.layers, differs));
}

MapFate fateOf(const MaterialMap& map)
{
    const bool isBase = map.role == MapRole::BaseColor || map.role == MapRole::MetallicRoughness;
    if (isBase)
        return map.texture ? MapFate::Blended : MapFate::Dropped;
    // The first goes with its extension, and the second holds directions in the old tangent frame.
    if (map.place.find(specularGlossinessExtension) != std::string::npos || map.place.ends_with("/anisotropyTexture"))
        return MapFate::Dropped;
    if (map.uvSet != 0)
        return MapFate::Kept;
    return map.texture ? MapFate::Resampled : MapFate::Dropped;
}

int mostBakedImages(const Material& material, const Paint& paint, const PaintedPage& page)
{
    return 1 + int(finishMayVary(material, paint, page)) +
           int(std::ranges::count(material.maps, MapFate::Resampled, fateOf));
}

} // namespace daub
