// The splat shader: a glTF material, a page of paint over it, and light.
// SplatShader defines LIT, ALPHA_MODE, MAPS (a bit for each) and PAINTED.

#include "splat_blend.glsl"
#include "srgb.glsl"
#include "lighting.glsl"

#define ALPHA_MASK 1
#define ALPHA_BLEND 2

#define BASE_COLOR_MAP 0
#define FINISH_MAP 1
#define NORMAL_MAP 2
#define OCCLUSION_MAP 3
#define EMISSIVE_MAP 4
#define HAS(map) ((MAPS & (1 << map)) != 0)

in vec3 position; // In eye space.
in vec3 meshNormal;
in vec4 meshTangent;
in vec4 uvs; // Two sets.
centroid in vec4 tint;

out vec4 fragment;

uniform vec4 baseColor;
uniform vec3 emissive;
uniform float roughness;
uniform float metallic;
uniform float normalScale;
uniform float occlusionStrength;
uniform float alphaCutoff;
uniform sampler2D maps[5];
uniform vec4 mapRows[10]; // Two rows of each map's transform; w picks its UV set.

uniform vec4 pageFromEye[2];
uniform vec4 pageCore;
uniform vec4 planarFromEye[2];
uniform sampler2DArray masks;
uniform sampler2DArray decal;
uniform bool hasDecal;
uniform int layerCount;
uniform sampler2D layerTextures[8];
uniform vec4 layerColors[8];
uniform vec4 layerTilings[8];  // The scale of the mesh's UVs, that of the planar ones, and an offset.
uniform vec4 layerFinishes[8]; // Roughness, softness, and the slice of `masks`.

vec2 mapUv(int map)
{
    vec3 uv = vec3(mapRows[2 * map].w > 0.5 ? uvs.zw : uvs.xy, 1.0);
    return vec2(dot(mapRows[2 * map].xyz, uv), dot(mapRows[2 * map + 1].xyz, uv));
}

vec2 fromEye(vec4 rows[2])
{
    return vec2(dot(rows[0], vec4(position, 1.0)), dot(rows[1], vec4(position, 1.0)));
}

void paintLayer(inout MaterialSample surface, sampler2D image, int layer, vec2 inPage)
{
    vec4 tiling = layerTilings[layer];
    vec4 finish = layerFinishes[layer];
    vec2 uv = uvs.xy * tiling.x + fromEye(planarFromEye) * tiling.y + tiling.zw;
    float weight = texture(masks, vec3(inPage, finish.z)).r;
    blendLayer(surface, texture(image, uv) * layerColors[layer], finish.x, layerStrength(weight, finish.y));
}

// GLSL 3.30 indexes samplers only with constants.
#define PAINT_LAYER(layer) if (layerCount > layer) paintLayer(surface, layerTextures[layer], layer, inPage)

void paint(inout MaterialSample surface, vec2 inPage)
{
    PAINT_LAYER(0);
    PAINT_LAYER(1);
    PAINT_LAYER(2);
    PAINT_LAYER(3);
    PAINT_LAYER(4);
    PAINT_LAYER(5);
    PAINT_LAYER(6);
    PAINT_LAYER(7);
if (hasDecal)
        blendDecal(surface, texture(decal, vec3(inPage, 0.0)));
}

// `normal` is that of the triangle's front.
vec3 mappedNormal(vec3 normal, float side)
{
    vec2 uv = mapUv(NORMAL_MAP);
    float turn = dFdx(uv.x) * dFdy(uv.y) < dFdx(uv.y) * dFdy(uv.x) ? -1.0 : 1.0;
    vec4 derived = vec4((dFdx(position) * dFdy(uv.y) - dFdy(position) * dFdx(uv.y)) * turn, -turn * side);
    vec4 tangent = dot(meshTangent.xyz, meshTangent.xyz) > 0.01 ? meshTangent : derived;
    vec3 along = tangent.xyz - normal * dot(normal, tangent.xyz);
    along *= inversesqrt(max(dot(along, along), 1e-36));
    vec3 stored = (texture(maps[NORMAL_MAP], uv).xyz * 2.0 - 1.0) * vec3(normalScale, normalScale, 1.0);
    return normalize(mat3(along, cross(normal, along) * (tangent.w < 0.0 ? -1.0 : 1.0), normal) * stored);
}

vec3 shaded(MaterialSample surface)
{
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 flatNormal = cross(normalize(dFdx(position)), normalize(dFdy(position))) * side;
    vec3 smoothNormal = normalize(dot(meshNormal, meshNormal) > 0.01 ? meshNormal : flatNormal);
    vec3 normal = smoothNormal;
    float occlusion = 1.0;
    vec3 glow = emissive;
    if (HAS(NORMAL_MAP))
        normal = mappedNormal(smoothNormal, side);
    if (HAS(OCCLUSION_MAP))
        occlusion = mix(1.0, texture(maps[OCCLUSION_MAP], mapUv(OCCLUSION_MAP)).r, occlusionStrength);
    if (HAS(EMISSIVE_MAP))
        glow *= texture(maps[EMISSIVE_MAP], mapUv(EMISSIVE_MAP)).rgb;
    return softClip(lit(surface, position, normal * side, smoothNormal * side, occlusion) + glow);
}

void main()
{
    vec4 base = baseColor * tint;
    if (HAS(BASE_COLOR_MAP))
        base *= texture(maps[BASE_COLOR_MAP], mapUv(BASE_COLOR_MAP));
    MaterialSample surface = MaterialSample(base.rgb, roughness, metallic);
    if (HAS(FINISH_MAP)) {
        vec4 finish = texture(maps[FINISH_MAP], mapUv(FINISH_MAP));
        surface.roughness *= finish.g;
        surface.metallic *= finish.b;
    }
    vec2 inPage = fromEye(pageFromEye);
    if (PAINTED != 0)
        paint(surface, inPage);

    float alpha = ALPHA_MODE == ALPHA_BLEND ? base.a : 1.0;
#if LIT
    fragment = vec4(srgbFromLinear(shaded(surface)), 1.0) * alpha;
#else
    fragment = vec4(srgbFromLinear(surface.albedo), 1.0) * alpha;
#endif

    // Discarding comes last, since derivatives are undefined after it.
#if PAINTED
    if (any(lessThan(inPage, pageCore.xy)) || any(greaterThan(inPage, pageCore.zw)))
        discard;
#endif
#if ALPHA_MODE != 0
    if (base.a < (ALPHA_MODE == ALPHA_MASK ? alphaCutoff : 0.004))
        discard;
#endif
}
