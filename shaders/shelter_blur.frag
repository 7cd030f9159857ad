// Averages the samples of shelter.frag over 4 x 4 pixels, as far as those lie on the same surface.

#include "depth_lookup.glsl"

uniform sampler2D noisy;

out vec2 openness;

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 position = positionAt(pixel);
    vec3 normal = normalAt(pixel, position);
    float tolerance = 3.0 * pixelMetresAt(pixel);
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < 16; ++tap) {
        ivec2 other = clamp(pixel + ivec2(tap & 3, tap >> 2) - 2, ivec2(0), textureSize(noisy, 0) - 1);
        float weight = abs(dot(positionAt(other) - position, normal)) < tolerance ? 1.0 : 0.001;
        sum += vec3(texelFetch(noisy, other, 0).rg, 1.0) * weight;
    }
    openness = sum.xy / sum.z;
}
