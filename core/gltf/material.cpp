#include "core/gltf/material.h"

#include <algorithm>

namespace daub {

TexelKind MaterialMap::texelKind() const
{
    const bool isColor = role == MapRole::BaseColor || role == MapRole::Emissive || place.ends_with("ColorTexture");
    return isColor ? TexelKind::Color : TexelKind::Data;
}

const MaterialMap* Material::map(MapRole role) const
{
    const auto found = std::ranges::find(maps, role, &MaterialMap::role);
    return found != maps.end() && found->texture ? &*found : nullptr;
}

} // namespace daub
