// Widens a line into a rectangle in the picture.

#include "nearer.glsl"

layout(location = 0) in vec4 from; // In eye space, with the width in pixels.
layout(location = 1) in vec4 to;
layout(location = 2) in vec4 lineColor;

uniform mat4 clipFromEye;
uniform vec2 pictureSize;

flat out vec4 color;

// Clips the line from `end` to `other` at the near plane, and returns the new `end`.
vec4 inFront(vec4 end, vec4 other)
{
    float depth = end.z + end.w * 0.999;
    return depth < 0.0 ? mix(end, other, depth / (depth - other.z - other.w * 0.999)) : end;
}

void main()
{
    vec4 first = projectNearer(clipFromEye, from.xyz, 0.01);
    vec4 second = projectNearer(clipFromEye, to.xyz, 0.01);
    vec4 ends[2] = vec4[](inFront(first, second), inFront(second, first));
    vec2 along = normalize((ends[1].xy / ends[1].w - ends[0].xy / ends[0].w) * pictureSize + 1e-9);
    gl_Position = ends[gl_VertexID >> 1];
    gl_Position.xy += vec2(-along.y, along.x) * ((gl_VertexID & 1) == 0 ? -from.w : from.w) / pictureSize * gl_Position.w;
    if (max(first.z + first.w, second.z + second.w) < 0.0)
        gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
    color = lineColor;
}
