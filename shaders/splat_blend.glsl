// The blend, in linear light. core/material/blend.h is its twin, and a test holds the two together.

struct SurfaceLook {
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
void blendLayer(inout SurfaceLook look, vec4 color, float roughness, float strength)
{
    float coverage = strength * color.a;
    look.albedo = mix(look.albedo, color.rgb, coverage);
    look.roughness = mix(look.roughness, roughness, coverage);
    look.metallic *= 1.0 - coverage;
}

void blendDecal(inout SurfaceLook look, vec4 premultipliedColor)
{
    look.albedo = look.albedo * (1.0 - premultipliedColor.a) + premultipliedColor.rgb;
    look.metallic *= 1.0 - premultipliedColor.a;
}
