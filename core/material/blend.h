#pragma once

#include "core/material/layer.h"

#include <algorithm>
#include <numbers>

namespace daub {

// Blends layers and decals in linear light. shaders/splat_blend.glsl does the same, and tests check that they agree.

struct MaterialSample {
    glm::vec3 albedo;
    float roughness;
    float metallic;
};

/// A sample's normal, occlusion and height, which a bake tracks only where some layer has them.
struct ReliefSample {
    glm::vec3 normal; ///< In world space, and not exactly normalised.
    float occlusion;
    float height;
};

/// The height of any material that has no height map.
inline constexpr float middleHeight = 0.5;

/// A layer's weight, shifted by its height above the surface below. The shift peaks at weight 0.5, and is 0 at 0 and 1.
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

/// Blends a layer's relief. The normals below are hidden only by a layer with a normal map, which hides occlusion too.
inline void blendRelief(ReliefSample& surface, const ReliefSample& layer, float coverage, bool hasNormals,
                        bool hasOcclusion)
{
    surface.height = glm::mix(surface.height, layer.height, coverage);
    surface.normal = glm::mix(surface.normal, layer.normal, hasNormals ? coverage : 0);
    surface.occlusion = glm::mix(surface.occlusion, layer.occlusion, hasNormals || hasOcclusion ? coverage : 0);
}

/// The settings of a layer for which Layer::hasEffects is true.
class LayerEffects {
public:
    explicit LayerEffects(const Layer& layer) : m_layer(layer), m_hueRadians(glm::radians(float(layer.hueDegrees))) {}

    /// The colour after its hue is turned about the axis of greys, and its saturation, brightness and contrast are set.
    glm::vec3 adjusted(glm::vec3 color) const
    {
        constexpr float middleGrey = 0.214F; // Half way up in sRGB.
        const glm::vec3 grey(std::numbers::inv_sqrt3_v<float>);
        color = glm::mix(grey * glm::dot(grey, color), color, m_hueCosine) + glm::cross(grey, color) * m_hueSine;
        color = glm::mix(glm::vec3(glm::dot(color, {0.2126F, 0.7152F, 0.0722F})), color, float(m_layer.saturation));
        color = glm::max(color * float(m_layer.brightness), 1e-4F);
        if (m_layer.contrast != 1)
            color = middleGrey * glm::pow(color / middleGrey, glm::vec3(float(m_layer.contrast)));
        return glm::min(color, 1.0F);
    }

    /// `own`, combined with `under` as the blend mode and the channels say. Its roughness is the map's value.
    MaterialSample over(const MaterialSample& under, const MaterialSample& own) const
    {
        const glm::vec3 color = adjusted(own.albedo);
        const glm::vec3 product = under.albedo * color;
        const glm::vec3 overlay =
            glm::mix(2.0F * product, 2.0F * (under.albedo + color - product) - 1.0F, glm::step(0.5F, under.albedo));
        const glm::vec3 albedo = m_layer.blend == BlendMode::Normal     ? color
                                 : m_layer.blend == BlendMode::Multiply ? product
                                                                        : overlay;
        const auto roughness =
            float(m_layer.roughness * std::lerp(m_layer.roughnessRange.x, m_layer.roughnessRange.y, own.roughness));
        return {m_layer.changes(LayerChannel::Color) ? albedo : under.albedo,
                m_layer.changes(LayerChannel::Roughness) ? roughness : under.roughness,
                m_layer.changes(LayerChannel::Metallic) ? own.metallic : under.metallic};
    }

private:
    const Layer& m_layer;
    float m_hueRadians;
    float m_hueCosine = std::cos(m_hueRadians);
    float m_hueSine = std::sin(m_hueRadians);
};

inline void blendDecal(MaterialSample& surface, glm::vec4 premultipliedColor)
{
    surface.albedo = surface.albedo * (1 - premultipliedColor.a) + glm::vec3(premultipliedColor);
    surface.metallic *= 1 - premultipliedColor.a;
}

/// Hides `share` of the relief, as a poster does.
inline void flattenRelief(ReliefSample& relief, glm::vec3 meshNormal, float share)
{
    blendRelief(relief, {meshNormal, 1, middleHeight}, share, true, true);
}

/// Adds a decal's normal tilt to the surface, and blends in its roughness. `finish.y` is the share of the decal that
/// sets a roughness, and `finish.x` is that roughness premultiplied by the share.
inline void blendDecalRelief(MaterialSample& surface, ReliefSample& relief, glm::vec3 tilt, glm::vec2 finish,
                             float alpha)
{
    relief.normal += tilt * alpha;
    surface.roughness += (finish.x - surface.roughness * finish.y) * alpha;
}

} // namespace daub
