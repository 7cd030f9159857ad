// The blend, in linear light. core/material/blend.h is its twin, and a test holds the two together.

struct MaterialSample {
    vec3 albedo;
    float roughness;
    float metallic;
};

// How much of a layer shows where its mask has `weight`.
float layerStrength(float weight, float softness)
{
    float edge = mix(max(2.0 * fwidth(weight), 0.02), 0.5, softness);
    return smoothstep(0.5 - edge, 0.5 + edge, weight);
}

// `color` is the layer's texture times its tint.
void blendLayer(inout MaterialSample surface, vec4 color, float roughness, float strength)
{
    float coverage = strength * color.a;
    surface.albedo = mix(surface.albedo, color.rgb, coverage);
    surface.roughness = mix(surface.roughness, roughness, coverage);
    surface.metallic *= 1.0 - coverage;
}

void blendDecal(inout MaterialSample surface, vec4 premultipliedColor)
{
    surface.albedo = surface.albedo * (1.0 - premultipliedColor.a) + premultipliedColor.rgb;
    surface.metallic *= 1.0 - premultipliedColor.a;
}
