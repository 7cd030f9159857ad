// Samples how open each pixel's surface is: to its surroundings, from the view's depths, and to the sky, from a depth
// map that looks straight down. Each pixel of a square of 4 x 4 takes other samples, which shelter_blur.frag averages.

#include "depth_lookup.glsl"

uniform sampler2DShadow skyMap;
uniform mat4 skyFromEye;
uniform float skyTexelMetres;

out vec2 openness;

const float reachMetres = 1.2;
const float goldenAngle = 2.3999632;

// One of "count" points on a spiral over the unit disc, which are denser in its middle.
vec2 onSpiral(int index, int count, float offset)
{
    float angle = goldenAngle * float(index) + 6.2831853 * offset * 7.0;
    return vec2(cos(angle), sin(angle)) * (float(index) + offset) / float(count);
}

float openToSurroundings(ivec2 pixel, vec3 position, vec3 normal, float offset)
{
    const int taps = 8;
    float pixelMetres = pixelMetresAt(pixel);
    float reachPixels = clamp(reachMetres / pixelMetres, 4.0, float(textureSize(depths, 0).y) / 5.0);
    float reach = reachPixels * pixelMetres;
    float closed = 0.0;
    for (int tap = 0; tap < taps; ++tap) {
        vec3 way = positionAt(pixel + ivec2(round(onSpiral(tap, taps, offset) * reachPixels))) - position;
        float span = length(way) + 0.01 * reach;
        closed += max(dot(way, normal) / span - 0.1, 0.0) * (1.0 - smoothstep(reach, 2.0 * reach, span));
    }
    return max(1.0 - 3.0 * closed / float(taps), 0.0);
}

float openToSky(vec3 position, vec3 normal, float offset)
{
    const int taps = 4;
    float reach = max(reachMetres, 2.0 * skyTexelMetres);
    float open = 0.0;
    for (int tap = 0; tap < taps; ++tap) {
        vec2 aside = onSpiral(tap, taps, offset) * reach;
        vec3 way = vec3(aside.x, 0.0, aside.y);
        // The point stays in front of the surface, however that slopes.
        way += normal * (abs(dot(way, normal)) - dot(way, normal) + 2.0 * skyTexelMetres + 0.1);
        vec3 point = (skyFromEye * vec4(position + way, 1.0)).xyz;
        open += any(greaterThan(abs(point.xy - 0.5), vec2(0.5))) ? 1.0 : textureLod(skyMap, point, 0.0);
    }
    return open / float(taps);
}

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 position = positionAt(pixel);
    vec3 normal = normalAt(pixel, position);
    float offset = (float((pixel.x & 3) + 4 * (pixel.y & 3)) + 0.5) / 16.0;
    bool isEmpty = texelFetch(depths, pixel, 0).r == 1.0;
    openness = isEmpty ? vec2(1.0) : vec2(openToSurroundings(pixel, position, normal, offset), openToSky(position, normal, offset));
}
