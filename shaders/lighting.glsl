// Light for judging paint by: a sun, a sky, the level's lamps, and enough from the camera that a closed room can be read.
// SceneLight sets it up. It needs the defines of surface.frag.

#include "sky.glsl"

uniform vec3 sunDirection;
uniform vec3 sunColor;
uniform float cameraLight;
uniform sampler2DShadow shadowMap;
uniform vec3 parallelView; // The view direction of an orthographic camera, or else 0.
uniform mat4 shadowFromEye;
uniform float shadowTexelMetres;
uniform sampler2D shelterMap; // See ShelterMap.
uniform vec2 shelterPerPixel;  // 0 while there is none.

float sunVisibility(vec3 position, vec3 normal)
{
    vec3 point = (shadowFromEye * vec4(position + normal * shadowTexelMetres * 1.5, 1.0)).xyz;
    vec2 offset = vec2(0.9, 0.4) / vec2(textureSize(shadowMap, 0));
    float lit = texture(shadowMap, point + vec3(offset, 0.0)) + texture(shadowMap, point - vec3(offset, 0.0))
        + texture(shadowMap, point + vec3(offset.y, -offset.x, 0.0))
        + texture(shadowMap, point + vec3(-offset.y, offset.x, 0.0));
    vec2 fromCentre = abs(point.xy - 0.5);
    return mix(lit / 4.0, 1.0, smoothstep(0.46, 0.5, max(fromCentre.x, fromCentre.y)));
}

#if PANORAMA
// The mips are those of Sky::blurs.
vec3 ambient(vec3 direction)
{
    return panoramaAt(direction, 5.0);
}

vec3 sky(vec3 direction, float roughness, float metallic)
{
    return panoramaAt(direction, min(7.5 * sqrt(roughness) - 1.2, 5.0));
}
#else
const vec3 skyColor = vec3(0.36, 0.41, 0.50);
const vec3 groundColor = vec3(0.22, 0.19, 0.16);

vec3 ambient(vec3 direction)
{
    return mix(groundColor, skyColor, direction.y * 0.5 + 0.5) * (1.0 + 0.15 * direction.x) * daylight;
}

// What a surface mirrors: the ground, a bright horizon, clouds and the glow round the sun. The rougher it is, the more
// that blurs into the ambient light.
vec3 sky(vec3 direction, float roughness, float metallic)
{
    float sharpness = 1.0 - smoothstep(0.0, 0.7, roughness);
    float up = max(direction.y, 0.0);
    float clouds = 0.15;
    if (roughness < 0.22) {
        vec2 overhead = direction.xz / (up + 0.15) * 3.0;
        float billows = 0.55 * splatNoise(overhead) + 0.3 * splatNoise(overhead * 2.7) + 0.15 * splatNoise(overhead * 7.1);
        clouds = mix(smoothstep(0.5, 0.72, billows), clouds, smoothstep(0.05, 0.22, roughness));
    }
    // Seen from above, water mirrors only 4 %. So for all but metals the clouds overhead are far brighter than real ones.
    vec3 above = mix(mix(vec3(0.5, 0.6, 0.72), vec3(0.3, 0.55, 1.15), sqrt(up)), vec3(1.2 + 5.0 * up * (1.0 - metallic)), clouds)
        + vec3(2.8, 2.5, 2.1) * pow(max(dot(direction, sunDirection), 0.0), 24.0);
vec3 sharp = mix(groundColor, above, smoothstep(-0.02 - roughness, 0.02 + roughness, direction.y));
    return mix(ambient(direction), sharp * daylight, sharpness);
}
#endif

// What the eye gets of a light that would show a white surface facing it as 1. The glint has the GGX distribution, with
// Kelemen's visibility term.
vec3 reflected(SplatSurface surface, vec3 smoothNormal, vec3 toEye, vec3 toLight)
{
    vec3 halfway = normalize(toEye + toLight);
    float alpha = max(surface.roughness * surface.roughness, 0.02);
    float peak = max(dot(surface.normal, halfway), 0.0);
    float spread = alpha / (peak * peak * (alpha * alpha - 1.0) + 1.0);
    float glint = spread * spread / (4.0 * max(pow(max(dot(halfway, toEye), 0.0), 2.0), 0.1));
    // A bump cannot catch a light that is behind its surface.
    float caught = max(dot(surface.normal, toLight), 0.0) * clamp(dot(smoothNormal, toLight) * 8.0, 0.0, 1.0);
    return mix(surface.albedo + 0.04 * glint, surface.albedo * glint, surface.metallic) * caught;
}

#if MOST_LAMPS
uniform int lampCount;
uniform float lampSoftness;
// For each: its position and 1 / range squared; its colour and its cone's scale; its axis and its cone's offset.
uniform vec4 lamps[3 * MOST_LAMPS];

vec3 lamplight(SplatSurface surface, vec3 position, vec3 smoothNormal, vec3 toEye)
{
    vec3 sum = vec3(0.0);
    for (int first = 0; first < 3 * lampCount; first += 3) {
        vec3 way = lamps[first].xyz - position;
        float squared = max(dot(way, way), 1e-6);
        vec3 toLamp = way * inversesqrt(squared);
        float ofRange = squared * lamps[first].w;
        float fade = max(1.0 - ofRange * ofRange, 0.0)
            * clamp(lamps[first + 2].w - dot(toLamp, lamps[first + 2].xyz) * lamps[first + 1].w, 0.0, 1.0);
        sum += reflected(surface, smoothNormal, toEye, toLamp) * lamps[first + 1].rgb * fade * fade / (squared + lampSoftness);
    }
    return sum;
}
#endif

// `position` is in eye space. `smoothNormal` is the surface's normal without its maps.
vec3 lit(SplatSurface surface, vec3 position, vec3 smoothNormal)
{
    vec3 normal = surface.normal;
    vec3 toEye = parallelView == vec3(0.0) ? -normalize(position) : -parallelView;
    vec3 diffuse = surface.albedo * (1.0 - surface.metallic);
    vec3 specular = mix(vec3(0.04), surface.albedo, surface.metallic);
    float facing = clamp(dot(normal, toEye), 0.0, 1.0);

    vec3 direct = reflected(surface, smoothNormal, toEye, sunDirection) * sunColor * sunVisibility(position, smoothNormal);
#if MOST_LAMPS
    direct += lamplight(surface, position, smoothNormal, toEye);
#endif

    vec3 mirrored = specular + pow(max(1.0 - surface.roughness, 0.0), 3.0) * (1.0 - specular) * pow(1.0 - facing, 5.0);
    // Cut-outs are not in the shelter map, which holds what lies behind them.
    vec2 open = ALPHA_MODE != ALPHA_MASK && shelterPerPixel.x > 0.0 ? textureLod(shelterMap, gl_FragCoord.xy * shelterPerPixel, 0.0).rg : vec2(1.0);
    // A room mirrors only its own dim light. The camera's makes up for the sky's there, so that paint can be judged.
    vec3 around = ambient(normal) * mix(0.5, 1.0, open.y);
    vec3 reflection = mix(0.6 * around, sky(reflect(-toEye, normal), surface.roughness, surface.metallic), open.y);
    vec3 fill = (diffuse + specular) * cameraLight * facing * mix(3.0, PANORAMA != 0 ? 0.0 : 1.0, open.y);
    return direct * mix(0.7, 1.0, open.x)
        + (diffuse * around + mirrored * reflection + fill) * surface.occlusion * mix(0.15, 1.0, open.x);
}
