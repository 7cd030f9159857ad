#pragma once

#include <glm/glm.hpp>

#include <algorithm>

// The blend, in linear light. shaders/splat_blend.glsl is its twin, and a test holds the two together.

namespace daub {

struct SurfaceLook {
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
inline void blendLayer(SurfaceLook& look, glm::vec4 color, float roughness, float strength)
{
    const float coverage = strength * color.a;
    look.albedo = glm::mix(look.albedo, glm::vec3(color), coverage);
    look.roughness = glm::mix(look.roughness, roughness, coverage);
    look.metallic *= 1 - coverage;
}

inline void blendDecal(SurfaceLook& look, glm::vec4 premultipliedColor)
{
    look.albedo = look.albedo * (1 - premultipliedColor.a) + glm::vec3(premultipliedColor);
    look.metallic *= 1 - premultipliedColor.a;
}

} // namespace daub
