#pragma once

#include "core/image/mip_chain.h"

#include <QString>

#include <string>

namespace daub {

enum class AlphaMode { Opaque, Mask, Blend };

/// What a material uses a texture for. `Extension` is any use that only an extension knows.
enum class MapRole { BaseColor, MetallicRoughness, Normal, Occlusion, Emissive, Extension };

/// One use of a texture by a material.
struct MaterialMap {
    MapRole role = MapRole::Extension;
    std::string place;  ///< The map's JSON pointer within the material, such as "/normalTexture".
    TexturePtr texture; ///< Null where the image cannot be decoded.
    Sampler sampler;
    int uvSet = 0;
    glm::dmat3x2 transform{1};

    glm::dvec2 transformed(glm::dvec2 uv) const { return transform * glm::dvec3(uv, 1); }
    TexelKind texelKind() const;
    bool holdsNormals() const { return role == MapRole::Normal || place.ends_with("NormalTexture"); }
};

/// A glTF material, as far as Daub shows and bakes it. Colours are linear.
struct Material {
    QString name;
    glm::vec4 baseColor{1};
    float metallic = 1;
    float roughness = 1;
    glm::vec3 emissive{0};
    float normalScale = 1;
    float occlusionStrength = 1;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5;
    bool doubleSided = false;
    bool unlit = false;
    std::vector<MaterialMap> maps;

    /// The map with this role, if there is one and its image could be decoded.
    const MaterialMap* map(MapRole role) const;
};

} // namespace daub
