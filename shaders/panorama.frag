#include "sky.glsl"
#include "srgb.glsl"

in vec3 ray;

out vec4 fragment;

void main()
{
    fragment = vec4(srgbFromLinear(exposed(panoramaAt(normalize(ray), 0.0))), 1.0);
}
