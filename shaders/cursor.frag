// What a tool shows on the level. CursorPass defines one of RING, FACE and DECAL.

#include "srgb.glsl"

in vec3 position;

out vec4 fragment;

uniform vec3 tint;
uniform float pixelRatio;

// A line where `value` is 0, with a dark edge so that it shows on any colour.
vec4 outline(float value, float pixels)
{
    float away = abs(value) / max(length(vec2(dFdx(value), dFdy(value))), 1e-12);
    float line = clamp(pixels / 2.0 * pixelRatio + 0.5 - away, 0.0, 1.0);
    return vec4(tint * line, max(line, 0.45 * clamp((pixels / 2.0 + 1.0) * pixelRatio + 0.5 - away, 0.0, 1.0)));
}

#ifdef RING
uniform vec3 centre;
uniform float radius;
uniform float hardness;

void main()
{
    float away = distance(position, centre);
    vec4 core = outline(away - radius * hardness, 1.0) * 0.45;
    fragment = max(max(outline(away - radius, 1.6), core), outline(away, 3.0));
}
#endif

#ifdef FACE
void main()
{
    float stripe = step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / (14.0 * pixelRatio)));
    fragment = mix(vec4(0.0, 0.0, 0.0, 0.1), vec4(tint, 1.0) * 0.3, stripe);
}
#endif

#ifdef DECAL
uniform sampler2D image;
uniform sampler2D unstoppedParts;
uniform mat4 boxFromEye;
uniform vec4 imageTint;

// The border and the fade in depth match core/paint/decal/decal_layer.cpp.
void main()
{
    vec3 point = (boxFromEye * vec4(position, 1.0)).xyz;
    vec2 inset = 0.5 - abs(point.xy - 0.5);
    vec2 border = clamp(inset / fwidth(point.xy) + 0.5, 0.0, 1.0);
    vec4 color = texture(image, point.xy);
    color = vec4(srgbFromLinear(color.rgb / max(color.a, 0.001) * imageTint.rgb), 1.0) * color.a * border.x * border.y * imageTint.a;
    color *= smoothstep(0.3, 0.7, texture(unstoppedParts, point.xy).r);
    vec4 frame = outline(min(inset.x, inset.y), 1.0) * 0.6;
    fragment = (frame + color * (1.0 - frame.a)) * clamp((1.0 - abs(point.z)) * 10.0, 0.0, 1.0);
}
#endif
