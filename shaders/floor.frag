#include "see_through.glsl"

uniform vec3 clipMin;
uniform vec3 clipMax;
uniform float cutHeight;

in vec3 inGrid;
in float height;

out vec4 fragment;

void main()
{
    if (height > cutHeight || inGrid != clamp(inGrid, clipMin, clipMax))
        discard;
    fragment = seeThrough(vec4(0.25, 0.95, 0.45, 1.0) * 0.5);
}
