// The views that show how a level is painted, and not its colours. InspectionShader defines one of MASK, DENSITY and FACES.

in vec3 position; // In eye space.

out vec4 fragment;

// These views read no layer's maps.
vec4 splatColorTexel(float slice, vec2 uv, vec2 dx, vec2 dy)
{
    return vec4(1.0);
}

vec4 splatDataTexel(float slice, vec2 uv, vec2 dx, vec2 dy)
{
    return vec4(1.0);
}

#include "splat_blend.glsl"
#include "paint_lookup.glsl"

bool isPainted()
{
    return faceNumberAndRecord.y != 0u;
}

#ifdef MASK
uniform int activeLayer; // The active layer's index.

vec3 color(vec3 normal)
{
    uint root = 0u;
    for (int index = 0; index < int(faceWord(LAYER_COUNT)); ++index)
        if (int(faceWord(LAYERS + 2 * index)) == activeLayer)
            root = faceWord(LAYERS + 2 * index + 1);
    float weight = paintAt(canvasPlace(), root, false).r;
    return mix(vec3(0.2, 0.24, 0.34), vec3(1.0), weight);
}
#endif

#ifdef DENSITY
uniform float density; // The project's texels per metre.
uniform vec3 eyeInCheck;

// Squares of side 1, which fade to their mean where they would flicker.
float checker(vec2 point)
{
    vec2 wave = clamp((abs(fract(point / 2.0 + 0.25) - 0.5) - 0.25) * 4.0 / fwidth(point), -1.0, 1.0);
    return wave.x * wave.y * clamp(2.0 - 3.0 * length(fwidth(point)), 0.0, 1.0);
}

vec3 color(vec3 normal)
{
    vec3 size = abs(normal);
    vec3 world = position * density / 64.0 + eyeInCheck;
    vec2 flattened = size.y > 0.7 ? world.xz : size.x > size.z ? world.zy : world.xy;
    // A tiny face has a few whole texels, and so a higher density than was asked for.
    float octaves = log2(max(length(texelFetch(heapVectors, int(faceNumberAndRecord.y) / 4).xyz), 1e-6) / density);
    octaves -= clamp(octaves, 0.0, log2(1.0 + 1.0 / max(faceFacts.x - 1.0, 1.0)));
    vec3 off = octaves < 0.0 ? vec3(0.3, 0.5, 1.0) : vec3(1.0, 0.4, 0.3);
    vec3 tint = isPainted() ? mix(vec3(0.4, 0.82, 0.45), off, min(abs(octaves), 1.0)) : vec3(0.62);
    return tint * (0.85 + 0.15 * checker(isPainted() ? canvasAndPlanar.xy / 64.0 : flattened));
}
#endif

#ifdef FACES
uniform float pixelRatio;
uniform vec2 pageSides; // The longest canvas side that is not cut into pages, and the distance between cuts.

vec3 color(vec3 normal)
{
    uint number = faceNumberAndRecord.x;
    if (number == 0u)
        return vec3(0.2);
    float hue = float(number * 2654435769u >> 8) / 16777216.0;
    vec3 tint = 0.6 + 0.38 * cos(6.2832 * (hue + vec3(0.0, 0.33, 0.67)));
    if (!isPainted())
        return mix(tint, vec3(0.5), 0.68);
    vec2 texel = canvasAndPlanar.xy;
    float pageStride = pageSides.y;
    vec2 lastCut = mix(vec2(0.0), ceil(faceFacts.xy / pageStride) - 1.0, greaterThan(faceFacts.xy, pageSides.xx));
    vec2 cut = round(texel / pageStride);
    vec2 pixels = mix(abs(texel - cut * pageStride) / (fwidth(texel) * pixelRatio), vec2(9.0), notEqual(cut, clamp(cut, vec2(0.5), lastCut + 0.5)));
    return mix(vec3(1.0), tint, clamp(min(pixels.x, pixels.y) - 0.7, 0.0, 1.0));
}
#endif

void main()
{
    vec3 normal = normalize(cross(normalize(dFdx(position)), normalize(dFdy(position))));
    fragment = vec4(color(normal) * (0.72 + 0.28 * dot(normal, normalize(vec3(-0.3, 0.9, 0.45)))), 1.0);
}
