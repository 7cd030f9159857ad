#pragma once

#include <glm/glm.hpp>

#include <algorithm>

namespace daub {

// The blend, in linear light. shaders/splat_blend.glsl is its twin, and tests hold the two together.

struct MaterialSample {
    glm::vec3 albedo;
    float roughness;
    float metallic;
};

/// The rest of a sample, which a bake keeps track of only where a layer has any of it.
struct ReliefSample {
    glm::vec3 normal; ///< In the world, and not quite of unit length.
    float occlusion;
    float height;
};

/// That of whatever has no height map.
inline constexpr float middleHeight = 0.5;

/// A layer's weight, shifted by how far it rises above what is under it: most at half weight, and not at 0 or 1.
inline float shiftedWeight(float weight, float rise, float heightBlend)
{
    return weight + heightBlend * rise * 2 * std::min(weight, 1 - weight);
}

/// How much of a layer shows where its mask has `weight`, which changes by `weightWidth` (fwidth) over a pixel.
inline float layerStrength(float weight, float weightWidth, float softness)
{
    const float edge = glm::mix(std::max(2 * weightWidth, 0.02F), 0.5F, softness);
    const float t = std::min(std::max((weight - 0.5F + edge) / (2 * edge), 0.0F), 1.0F);
    return t * t * (3 - 2 * t);
}

inline void blendLayer(MaterialSample& surface, const MaterialSample& layer, float coverage)
{
    surface.albedo = glm::mix(surface.albedo, layer.albedo, coverage);
    surface.roughness = glm::mix(surface.roughness, layer.roughness, coverage);
    surface.metallic = glm::mix(surface.metallic, layer.metallic, coverage);
}

/// Only a layer that has a normal map hides the bumps under it, and their occlusion with them.
inline void blendRelief(ReliefSample& surface, const ReliefSample& layer, float coverage, bool hasNormals,
                        bool hasOcclusion)
{
    surface.height = glm::mix(surface.height, layer.height, coverage);
    surface.normal = glm::mix(surface.normal, layer.normal, hasNormals ? coverage : 0);
    surface.occlusion = glm::mix(surface.occlusion, layer.occlusion, hasNormals || hasOcclusion ? coverage : 0);
}

inline void blendDecal(MaterialSample& surface, glm::vec4 premultipliedColor)
{
    surface.albedo = surface.albedo * (1 - premultipliedColor.a) + glm::vec3(premultipliedColor);
    surface.metallic *= 1 - premultipliedColor.a;
}

/// A decal's bumps are added to those under it. `finish` is its roughness times the share that has one, and that share.
inline void blendDecalRelief(MaterialSample& surface, ReliefSample& relief, glm::vec3 tilt, glm::vec2 finish,
                             float alpha)
{
    relief.normal += tilt * alpha;
    surface.roughness += (finish.x - surface.roughness * finish.y) * alpha;
}

} // namespace daub
