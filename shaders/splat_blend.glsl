// Daub's blend, in linear light. The viewport and every engine's loader run this same text, so it keeps to what GLSL 3.30,
// WebGL 2 and Godot's shading language share, and to what scripts/translate-blend can turn into WGSL. Whoever includes it
// first defines these, which read one slice of the layers' packed maps:
//
//   vec4 splatColorTexel(float slice, vec2 uv, vec2 dx, vec2 dy)    linear colour and opacity
//   vec4 splatDataTexel(float slice, vec2 uv, vec2 dx, vec2 dy)     a relief or a finish
//
// If SPLAT_ARRAYS is true, the slices are packed as the arrays of a record are: see docs/records.md. Unless
// SPLAT_EFFECTS is true, the last four members of a layer are not read, and cost nothing.
//
// Loops test at their ends, since software OpenGL runs the body of any other kind once more than it needs to.

#ifndef SPLAT_ARRAYS
#define SPLAT_ARRAYS false
#endif

#ifndef SPLAT_EFFECTS
#define SPLAT_EFFECTS false
#endif

struct SplatSurface {
    vec3 albedo;
    float roughness;
    float metallic;
    vec3 normal;
    float occlusion;
    float height;
    vec3 glow; // The light that the paint gives off, on top of the material's own.
};

// The place that is being shaded, with the steps to the next pixels. Normals are those of the mesh's front.
struct SplatPoint {
    vec3 normal; // normal, dx and dy are in the space that lighting works in.
    vec3 dx;
    vec3 dy;
    vec3 levelPosition; // The level* members are in the level's own space.
    vec3 levelNormal;
    vec3 levelDx;
    vec3 levelDy;
};

struct SplatLayer {
    vec4 color;
    float roughness;
    float metallic;
    float softness;
    float heightBlend;
    float normalStrength;
    float variation;
    vec2 offset;
    vec4 turn;   // The rows of the matrix that scales and rotates the texture.
    vec4 has;    // 1 or 0: a normal map, heights, an occlusion map, a size in metres.
    float tiling; // 0 is the mesh's UVs, 1 planar, 2 triplanar, 3 automatic, and 4 automatic if it repeats with the UVs.
    vec4 slices; // The array slices of the colour, relief, finish and emission maps. Negative for a missing map.
    vec4 shares; // The fraction of each slice's side that one repeat takes up.
    vec4 adjustments; // Hue in radians, saturation, brightness and contrast.
    vec4 changes;     // 1 or 0: colour, normal, roughness, metal.
    vec4 glow;        // In w, 1 or 0: whether it changes the emission.
    vec3 style;       // The roughness of its map's black and white, and its blend: 0 normal, 1 multiply, 2 overlay.
};

// How layers tile on the face that is being shaded.
struct SplatFace {
    vec2 meshUv;
    vec2 planarUv;
    float automatic; // A tiling from 0 to 2, or 3 for UVs that jump by whole repeats.
    float metresPerUv;
};

struct SplatTexel {
    vec4 color;
    vec4 relief; // The stored value at first; later the normal's tilt, and the height.
    vec3 finish; // Occlusion, roughness and metal.
    vec3 glow;
};

float splatRandom(ivec2 cell)
{
    uint bits = uint(cell.x & 63) * 1597334677u + uint(cell.y & 63) * 1013904223u;
    bits = (bits ^ (bits >> 15u)) * 1821285621u;
    return float((bits ^ (bits >> 13u)) & 1023u) / 1023.0;
}

float splatNoise(vec2 place)
{
    ivec2 cell = ivec2(floor(place));
    vec2 way = smoothstep(vec2(0.0), vec2(1.0), fract(place));
    return mix(mix(splatRandom(cell), splatRandom(cell + ivec2(1, 0)), way.x),
               mix(splatRandom(cell + ivec2(0, 1)), splatRandom(cell + ivec2(1, 1)), way.x), way.y);
}

// Normalises a vector; a zero vector gives zero. An epsilon would not do, since Godot rounds tiny constants to zero.
vec3 splatUnit(vec3 way)
{
    float squared = dot(way, way);
    return squared > 0.0 ? way * inversesqrt(squared) : vec3(0.0);
}

// Where a normal map's red and green, from -1 to 1, tilt the normal. It needs no tangents.
vec3 splatTilt(SplatPoint here, vec2 stored, vec2 dx, vec2 dy)
{
    vec3 first = cross(here.dy, here.normal);
    vec3 second = cross(here.normal, here.dx);
    vec3 across = first * dx.x + second * dy.x;
    vec3 down = first * dx.y + second * dy.y;
    return (splatUnit(across) * stored.x - splatUnit(down) * stored.y) * (dot(here.dx, first) < 0.0 ? -1.0 : 1.0);
}

// With variation, the surface is parted into winding bands, each with its own shift of the texture.
SplatTexel splatSampleMaps(SplatLayer layer, vec2 uv, vec2 dx, vec2 dy)
{
    float band = 0.0;
    float shade = 1.0;
    if (layer.variation > 0.0) {
        band = splatNoise(uv * 0.5) * 8.0 * layer.variation;
        shade += (splatNoise(uv * 0.25 + 17.5) - 0.5) * 0.3 * layer.variation;
    }
    float ofNext = smoothstep(0.3, 0.7, fract(band));
    int taps = ofNext > 0.0 ? 2 : 1;
    SplatTexel sum = SplatTexel(vec4(0.0), vec4(0.0), vec3(0.0), vec3(0.0));
    int tap = 0;
    do {
        float share = tap == 0 ? 1.0 - ofNext : ofNext;
        vec2 at = uv + vec2(0.7548777, 0.5698403) * (floor(band) + float(tap));
        SplatTexel one = SplatTexel(vec4(1.0), vec4(0.5), vec3(1.0), vec3(1.0));
        if (layer.slices.x >= 0.0)
            one.color = splatColorTexel(layer.slices.x, at * layer.shares.x, dx * layer.shares.x, dy * layer.shares.x);
        if (SPLAT_EFFECTS && layer.slices.w >= 0.0)
            one.glow = splatColorTexel(layer.slices.w, at * layer.shares.w, dx * layer.shares.w, dy * layer.shares.w).rgb;
        vec4 second = vec4(1.0);
        vec4 third = vec4(1.0);
        if (layer.slices.y >= 0.0)
            second = splatDataTexel(layer.slices.y, at * layer.shares.y, dx * layer.shares.y, dy * layer.shares.y);
        if (layer.slices.z >= 0.0)
            third = splatDataTexel(layer.slices.z, at * layer.shares.z, dx * layer.shares.z, dy * layer.shares.z);
        one.relief = second;
        one.finish = third.rgb;
        if (SPLAT_ARRAYS) {
            bool hasHeightInColor = layer.has.y > 0.0 && layer.slices.z < 0.0;
            one.relief = vec4(second.a, second.g, hasHeightInColor ? one.color.a : third.a, 1.0);
            one.finish = vec3(second.b, second.r, third.r);
            one.color.a = hasHeightInColor ? 1.0 : one.color.a;
        }
        one.relief = vec4(layer.slices.y >= 0.0 ? one.relief.xy : vec2(0.5), one.relief.zw);
        sum.color += one.color * vec4(vec3(shade), 1.0) * share;
        sum.relief += one.relief * share;
        sum.finish += one.finish * share;
        sum.glow += one.glow * share;
        tap++;
    } while (tap < taps);
    return sum;
}

vec2 splatTurned(SplatLayer layer, vec2 uv)
{
    return vec2(dot(layer.turn.xy, uv), dot(layer.turn.zw, uv));
}

// "projected" and its derivatives come from one projection, before the layer's scale, rotation and offset.
SplatTexel splatSampleProjection(SplatLayer layer, SplatPoint here, vec2 projected, vec2 projectedDx, vec2 projectedDy)
{
    vec2 uv = splatTurned(layer, projected) + layer.offset;
    vec2 dx = splatTurned(layer, projectedDx);
    vec2 dy = splatTurned(layer, projectedDy);
    SplatTexel texel = splatSampleMaps(layer, uv, dx, dy);
    float height = mix(0.5, texel.relief.z, layer.has.y);
    if (layer.has.y == 0.0 && layer.heightBlend > 0.0) {
        float bumps = 0.6 * splatNoise(uv * 6.0) + 0.4 * splatNoise(uv * 19.0);
        height = clamp(0.5 + (bumps - 0.5) * 2.0 * max(1.0 - 8.0 * max(length(dx), length(dy)), 0.0), 0.0, 1.0);
    }
    texel.relief = vec4(splatTilt(here, texel.relief.xy * 2.0 - 1.0, dx, dy), height);
    return texel;
}

// The planar coordinates of "place": upright and not mirrored, as seen from the side that "axis" points to.
vec2 splatProjected(vec3 axis, vec3 place)
{
    return vec2(place.x * (axis.y + axis.z) - place.z * axis.x, mix(-place.y, place.z, abs(axis.y)));
}

SplatTexel splatSample(SplatLayer layer, SplatPoint here, bool isTriplanar, vec2 uv, vec2 dx, vec2 dy)
{
    // Triplanar projections mix only between 37 and 53 degrees.
    vec3 size = abs(here.levelNormal);
    vec3 excess = splatUnit(max(size - 0.75 * max(size.x, max(size.y, size.z)), vec3(0.0)));
    vec3 left = isTriplanar ? excess * excess : vec3(1.0, 0.0, 0.0);
    SplatTexel sum = SplatTexel(vec4(0.0), vec4(0.0), vec3(0.0), vec3(0.0));
    int projections = int(dot(sign(left), vec3(1.0)));
    do {
        vec3 chosen = left.x > 0.0 ? vec3(1.0, 0.0, 0.0) : (left.y > 0.0 ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0));
        float share = dot(left, chosen);
        left *= 1.0 - chosen;
        vec3 axis = chosen * sign(here.levelNormal);
        SplatTexel one = splatSampleProjection(layer, here, isTriplanar ? splatProjected(axis, here.levelPosition) : uv,
                                               isTriplanar ? splatProjected(axis, here.levelDx) : dx,
                                               isTriplanar ? splatProjected(axis, here.levelDy) : dy);
        sum.color += one.color * share;
        sum.relief += one.relief * share;
        sum.finish += one.finish * share;
        sum.glow += one.glow * share;
        projections--;
    } while (projections > 0);
    return sum;
}

// How much of a layer shows where its mask has "weight", which changes by "width" over a pixel, and where it rises by
// "rise" over what is under it.
float splatStrength(SplatLayer layer, float weight, float width, float rise)
{
    float edge = mix(max(2.0 * width, 0.02), 0.5, layer.softness);
    return smoothstep(0.5 - edge, 0.5 + edge, weight + layer.heightBlend * rise * 2.0 * min(weight, 1.0 - weight));
}

// Turns the hue about the axis of greys. Contrast leaves the grey that is half way up in sRGB.
vec3 splatAdjusted(vec3 color, vec4 adjustments)
{
    vec3 grey = vec3(0.5773503);
    vec3 turned = mix(grey * dot(grey, color), color, cos(adjustments.x)) + cross(grey, color) * sin(adjustments.x);
    vec3 saturated = mix(vec3(dot(turned, vec3(0.2126, 0.7152, 0.0722))), turned, adjustments.y);
    return min(0.214 * pow(max(saturated * adjustments.z, vec3(0.0001)) / 0.214, vec3(adjustments.w)), vec3(1.0));
}

vec3 splatCombined(vec3 under, vec3 color, float blend)
{
    vec3 product = under * color;
    vec3 overlay = mix(2.0 * product, 2.0 * (under + color - product) - 1.0, step(vec3(0.5), under));
    return blend == 0.0 ? color : (blend == 1.0 ? product : overlay);
}

void splatBlendTexel(inout SplatSurface surface, SplatLayer layer, SplatTexel texel, vec3 meshNormal, float weight, float width)
{
    vec4 color = texel.color * layer.color;
    float coverage = splatStrength(layer, weight, width, texel.relief.w - surface.height) * color.a;
    vec3 tilt = texel.relief.xyz;
    vec3 normal = normalize(meshNormal * sqrt(max(1.0 - dot(tilt, tilt), 0.0001)) + tilt * layer.normalStrength);
    vec3 albedo = color.rgb;
    float mapped = texel.finish.y;
    vec4 shares = vec4(coverage);
    if (SPLAT_EFFECTS) {
        albedo = splatCombined(surface.albedo, splatAdjusted(albedo, layer.adjustments), layer.style.z);
        mapped = mix(layer.style.x, layer.style.y, mapped);
        shares *= layer.changes;
        surface.glow = mix(surface.glow, layer.glow.rgb * texel.glow, coverage * layer.glow.w);
    }
    surface.albedo = mix(surface.albedo, albedo, shares.x);
    surface.roughness = mix(surface.roughness, layer.roughness * mapped, shares.z);
    surface.metallic = mix(surface.metallic, layer.metallic * texel.finish.z, shares.w);
    surface.normal = mix(surface.normal, normal, shares.y * layer.has.x);
    surface.occlusion = mix(surface.occlusion, texel.finish.x, shares.y * max(layer.has.x, layer.has.z));
    surface.height = mix(surface.height, texel.relief.w, shares.y);
}

// The layer's tiling on this face: 0 for the mesh's UVs, 1 planar, 2 triplanar.
float splatTilingOn(SplatFace face, SplatLayer layer)
{
    float automatic = round(face.automatic);
    return layer.tiling < 3.0 ? layer.tiling : (automatic < 3.0 ? automatic : (layer.tiling == 4.0 ? 0.0 : 2.0));
}

// All pixels of a triangle must make this call.
void splatBlendLayer(inout SplatSurface surface, SplatLayer layer, SplatPoint here, SplatFace face, float weight)
{
    float tiling = splatTilingOn(face, layer);
    vec2 uv = tiling == 0.0 ? face.meshUv * mix(1.0, face.metresPerUv, layer.has.w) : face.planarUv;
    vec2 dx = dFdx(uv);
    vec2 dy = dFdy(uv);
    float width = fwidth(weight);
    if (splatStrength(layer, weight, width, 1.0) * layer.color.a > 0.0)
        splatBlendTexel(surface, layer, splatSample(layer, here, tiling == 2.0, uv, dx, dy), here.normal, weight, width);
}

// The mip for an image whose pixel coordinates are "texel", at most "last", beyond which an atlas bleeds. At a slant
// this is sharper than a texture's own filter, and shimmers no more than an anisotropic one.
float splatMip(vec2 texel, float last)
{
    vec2 steps = vec2(length(dFdx(texel)), length(dFdy(texel)));
    return min(log2(max(max(min(steps.x, steps.y), max(steps.x, steps.y) / 2.0), 1.0)), last);
}

void splatBlendDecal(inout SplatSurface surface, vec4 premultipliedColor)
{
    surface.albedo = surface.albedo * (1.0 - premultipliedColor.a) + premultipliedColor.rgb;
    surface.metallic *= 1.0 - premultipliedColor.a;
    surface.glow *= 1.0 - premultipliedColor.a;
}

// Hides "share" of the relief, as a poster does.
void splatFlatten(inout SplatSurface surface, SplatPoint here, float share)
{
    surface.normal = mix(surface.normal, here.normal, share);
    surface.occlusion = mix(surface.occlusion, 1.0, share);
    surface.height = mix(surface.height, 0.5, share);
}

// "planes" are the decals' normal x and y along the masks, their premultiplied roughness, and the roughness's weight.
void splatBlendDecalRelief(inout SplatSurface surface, SplatPoint here, vec2 maskUv, vec4 planes, float alpha)
{
    surface.normal += splatTilt(here, planes.xy * 2.0 - 1.0, dFdx(maskUv), dFdy(maskUv)) * alpha;
    surface.roughness += (planes.z - surface.roughness * planes.w) * alpha;
}
