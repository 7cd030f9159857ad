#pragma once

#include <glm/glm.hpp>

#include <algorithm>

// The blend, in linear light. shaders/splat_blend.glsl is its twin, and a test holds the two together.

namespace daub {

struct MaterialSample {
    glm::vec3 albedo{1};
    float roughness = 1;
    float metallic = 0;
};

/// How much of a layer shows where its mask has `weight`, which changes by `weightWidth` (fwidth) over a pixel.
inline float layerStrength(float weight, float weightWidth, float softness)
{
    const float edge = glm::mix(std::max(2 * weightWidth, 0.02F), 0.5F, softness);
    const float t = std::clamp((weight - 0.5F + edge) / (2 * edge), 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

/// `color` is the layer's texture times its tint.
inline void blendLayer(MaterialSample& surface, glm::vec4 color, float roughness, float strength)
{
    const float coverage = strength * color.a;
    surface.albedo = glm::mix(surface.albedo, glm::vec3(color), coverage);
    surface.roughness = glm::mix(surface.roughness, roughness, coverage);
    surface.metallic *= 1 - coverage;
}

inline void blendDecal(MaterialSample& surface, glm::vec4 premultipliedColor)
{
    surface.albedo = surface.albedo * (1 - premultipliedColor.a) + glm::vec3(premultipliedColor);
    surface.metallic *= 1 - premultipliedColor.a;
}

} // namespace daub
