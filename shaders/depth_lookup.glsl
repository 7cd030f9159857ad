// Finds the surfaces again that a picture of the view's depths holds.

uniform sampler2D depths;
uniform mat4 eyeFromClip;

// In eye space.
vec3 positionAt(ivec2 pixel)
{
    ivec2 size = textureSize(depths, 0);
    float depth = texelFetch(depths, clamp(pixel, ivec2(0), size - 1), 0).r;
    vec4 point = eyeFromClip * vec4(vec3((vec2(pixel) + 0.5) / vec2(size), depth) * 2.0 - 1.0, 1.0);
    return point.xyz / point.w;
}

// The step over the surface to the next pixel. It is taken on the side where the surface does not end.
vec3 stepAt(ivec2 pixel, vec3 position, ivec2 way)
{
    vec3 ahead = positionAt(pixel + way) - position;
    vec3 behind = position - positionAt(pixel - way);
    return dot(ahead, ahead) < dot(behind, behind) ? ahead : behind;
}

vec3 normalAt(ivec2 pixel, vec3 position)
{
    return normalize(cross(stepAt(pixel, position, ivec2(1, 0)), stepAt(pixel, position, ivec2(0, 1))));
}

// The width of a pixel at the depth of this one.
float pixelMetresAt(ivec2 pixel)
{
    vec4 point = eyeFromClip * vec4(0.0, 0.0, texelFetch(depths, pixel, 0).r * 2.0 - 1.0, 1.0);
    return 2.0 * length(eyeFromClip[0].xyz) / (point.w * float(textureSize(depths, 0).x));
}
