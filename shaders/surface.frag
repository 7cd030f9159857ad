// The splat shader: a glTF material, its face's paint over it, and light.
// SplatShader defines LIT, ALPHA_MODE, MAPS (a bit for each), PAINTED, EFFECTS, PANORAMA and MOST_LAMPS.

uniform sampler2DArray layerColors;
uniform sampler2DArray layerData;

vec4 splatColorTexel(float slice, vec2 uv, vec2 dx, vec2 dy)
{
    return textureGrad(layerColors, vec3(uv, slice), dx, dy);
}

vec4 splatDataTexel(float slice, vec2 uv, vec2 dx, vec2 dy)
{
    return textureGrad(layerData, vec3(uv, slice), dx, dy);
}

#define SPLAT_EFFECTS (EFFECTS != 0)
#include "splat_blend.glsl"
#include "srgb.glsl"

#define ALPHA_MASK 1
#define ALPHA_BLEND 2
#include "lighting.glsl"

#define SHOWS_NORMALS 1
#define SHOWS_ROUGHNESS 2
#define SHOWS_HEIGHT 3

#define BASE_COLOR_MAP 0
#define FINISH_MAP 1
#define NORMAL_MAP 2
#define OCCLUSION_MAP 3
#define EMISSIVE_MAP 4
#define HAS(map) ((MAPS & (1 << map)) != 0)

in vec3 position; // In eye space.
in vec3 meshNormal;
in vec4 meshTangent;
in vec4 uvs; // Two UV sets.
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

uniform int layerTable; // The layer table's address in heapVectors.
uniform int layersUnderDecals;
uniform bool showsDecals;
uniform vec3 eyeInWorld;
uniform int shown;

vec2 mapUv(int map)
{
    vec3 uv = vec3(mapRows[2 * map].w > 0.5 ? uvs.zw : uvs.xy, 1.0);
    return vec2(dot(mapRows[2 * map].xyz, uv), dot(mapRows[2 * map + 1].xyz, uv));
}

#if PAINTED
#include "paint_lookup.glsl"

// The layout matches SplatShader::updateLayerTable.
SplatLayer layerAt(uint position)
{
    int first = layerTable + 12 * int(position);
    vec4 finish = texelFetch(heapVectors, first + 1);
    vec4 pattern = texelFetch(heapVectors, first + 2);
    vec4 style = texelFetch(heapVectors, first + 11);
    return SplatLayer(texelFetch(heapVectors, first), finish.x, finish.y, finish.z, finish.w, pattern.x, pattern.y, pattern.zw,
                      texelFetch(heapVectors, first + 3), texelFetch(heapVectors, first + 4), texelFetch(heapVectors, first + 5).x,
                      texelFetch(heapVectors, first + 6), texelFetch(heapVectors, first + 7), texelFetch(heapVectors, first + 8),
                      texelFetch(heapVectors, first + 9), texelFetch(heapVectors, first + 10), style.xyz);
}

void paintDecals(inout SplatSurface surface, SplatPoint here, CanvasPlace place)
{
    vec4 color = paintAt(place, showsDecals ? faceWord(DECAL_ROOT) : 0u, true);
    splatBlendDecal(surface, color);
    vec4 planes = vec4(0.5, 0.5, 0.0, 0.0);
    float flatness = 0.0;
    int count = faceWord(RELIEF_ROOTS) == 0u ? 0 : faceWord(RELIEF_ROOTS + 4) == 0u ? 4 : 5;
    for (int plane = 0; plane < count; ++plane) {
        vec4 value = paintAt(place, faceWord(RELIEF_ROOTS + plane), false);
        planes = mix(planes, value, equal(ivec4(plane), ivec4(0, 1, 2, 3)));
        flatness = plane == 4 ? value.r : 0.0;
    }
    splatFlatten(surface, here, flatness * color.a);
    splatBlendDecalRelief(surface, here, canvasAndPlanar.xy, planes, color.a);
}

// All pixels of a triangle take the same branches here, so derivatives hold within them.
void paint(inout SplatSurface surface, vec3 normal)
{
    SplatPoint here = SplatPoint(normal, dFdx(position), dFdy(position), position + eyeInWorld, normal, dFdx(position), dFdy(position));
    CanvasPlace place = canvasPlace();
    int record = int(faceNumberAndRecord.y) / 4;
    vec2 planarOfCentre = vec2(texelFetch(heapVectors, record + 2).w, texelFetch(heapVectors, record + 3).w);
    bool hasUvs = faceFacts.w > 0.0;
    SplatFace face = SplatFace(hasUvs ? uvs.xy : canvasAndPlanar.zw, canvasAndPlanar.zw, faceFacts.z, abs(faceFacts.w));
    int index = 0;
    int count = int(faceWord(LAYER_COUNT));
    bool hasDecalsLeft = true;
    if (count > 0) {
        do {
            uint inStack = faceWord(LAYERS + 2 * index);
#if EFFECTS
            if (hasDecalsLeft && int(inStack) >= layersUnderDecals) {
                paintDecals(surface, here, place);
                hasDecalsLeft = false;
            }
#endif
            SplatLayer layer = layerAt(inStack);
            // Whole patterns are dropped, so that a level far from the origin keeps its precision.
            float tiling = splatTilingOn(face, layer);
            if (tiling == 1.0 || (tiling == 0.0 && !hasUvs))
                layer.offset += mod(splatTurned(layer, planarOfCentre), 256.0);
            splatBlendLayer(surface, layer, here, face, paintAt(place, faceWord(LAYERS + 2 * index + 1), false).r);
        } while (++index < count);
    }
    if (hasDecalsLeft)
        paintDecals(surface, here, place);
}
#endif

// Applies the normal map. `normal` is the normal of the triangle's front.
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

// `lightmapOcclusion` is the occlusion from another UV set, which paint does not cover.
vec3 shaded(SplatSurface surface, vec3 smoothNormal, float side, float lightmapOcclusion)
{
    vec3 glow = emissive;
    if (HAS(EMISSIVE_MAP))
        glow *= texture(maps[EMISSIVE_MAP], mapUv(EMISSIVE_MAP)).rgb;
    surface.normal = normalize(surface.normal) * side;
    surface.occlusion *= lightmapOcclusion;
    if (shown == SHOWS_NORMALS)
        return surface.normal * 0.5 + 0.5;
    if (shown != 0)
        return vec3(shown == SHOWS_ROUGHNESS ? surface.roughness : surface.height);
    return srgbFromLinear(exposed(lit(surface, position, smoothNormal * side) + glow + surface.glow));
}

void main()
{
    vec4 base = baseColor * tint;
    if (HAS(BASE_COLOR_MAP))
        base *= texture(maps[BASE_COLOR_MAP], mapUv(BASE_COLOR_MAP));
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 flatNormal = cross(normalize(dFdx(position)), normalize(dFdy(position))) * side;
    vec3 smoothNormal = normalize(dot(meshNormal, meshNormal) > 0.01 ? meshNormal : flatNormal);
    SplatSurface surface = SplatSurface(base.rgb, roughness, metallic, smoothNormal, 1.0, 0.5, vec3(0.0));
    if (HAS(FINISH_MAP)) {
        vec4 finish = texture(maps[FINISH_MAP], mapUv(FINISH_MAP));
        surface.roughness *= finish.g;
        surface.metallic *= finish.b;
    }
    if (HAS(NORMAL_MAP))
        surface.normal = mappedNormal(smoothNormal, side);
    float lightmapOcclusion = 1.0;
    if (HAS(OCCLUSION_MAP)) {
        float occlusion = mix(1.0, texture(maps[OCCLUSION_MAP], mapUv(OCCLUSION_MAP)).r, occlusionStrength);
        if (mapRows[2 * OCCLUSION_MAP].w > 0.5)
            lightmapOcclusion = occlusion;
        else
            surface.occlusion = occlusion;
    }

#if PAINTED
    paint(surface, smoothNormal);
#endif

    float alpha = ALPHA_MODE == ALPHA_BLEND ? base.a : 1.0;
#if LIT
    fragment = vec4(shaded(surface, smoothNormal, side, lightmapOcclusion), 1.0) * alpha;
#else
    fragment = vec4(srgbFromLinear(surface.albedo), 1.0) * alpha;
#endif

    // Discarding comes last, since derivatives are undefined after it.
#if ALPHA_MODE != 0
    if (base.a < (ALPHA_MODE == ALPHA_MASK ? alphaCutoff : 0.004))
        discard;
#endif
}
