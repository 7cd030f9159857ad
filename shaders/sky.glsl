// The panorama that SkyTexture binds, and the exposure.

uniform sampler2D skyMap;
uniform mat4 skyFromWorld;
uniform float daylight; // Multiplies the sky's light.
uniform float exposure; // A linear factor.

vec3 panoramaAt(vec3 direction, float mip)
{
    vec3 own = mat3(skyFromWorld) * direction;
    // The arc tangent of (0, 0) is undefined.
    vec2 uv = vec2(atan(own.z, own.x + 1e-9) / 6.2831853 + 0.5, acos(clamp(own.y, -1.0, 1.0)) / 3.1415927);
    return textureLod(skyMap, uv, mip).rgb * daylight;
}

// Scales the light, and rolls off the brightest colours.
vec3 exposed(vec3 light)
{
    vec3 color = light * exposure;
    vec3 excess = max(color - 0.7, 0.0);
    return color - excess + 0.3 * excess / (excess + 0.3);
}
