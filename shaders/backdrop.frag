in vec3 rayStart;
in vec3 ray;

out vec4 fragment;

uniform vec3 eyeInCells;
uniform float gridStrength;
uniform float pixelRatio;
uniform float parallelCellMetres; // The grid's cell size in an orthographic view, where it faces the camera; else 0.

// Lines at whole numbers, which fade out before they crowd together.
float lines(vec2 point)
{
    vec2 width = fwidth(point) * pixelRatio;
    vec2 line = 1.0 - min(abs(fract(point + 0.5) - 0.5) / width, 1.0);
    return max(line.x, line.y) * (1.0 - smoothstep(0.02, 0.2, max(width.x, width.y)));
}

void main()
{
    vec3 direction = normalize(ray);
    vec3 color = mix(vec3(0.125, 0.133, 0.153), vec3(0.235, 0.26, 0.305), smoothstep(-0.9, 0.25, direction.y));

    float reach = -eyeInCells.y / direction.y;
    vec2 point = eyeInCells.xz + direction.xz * reach;
    if (parallelCellMetres > 0.0) {
        vec3 start = eyeInCells + rayStart / parallelCellMetres;
        point = abs(direction.y) > 0.5 ? start.xz : abs(direction.z) > 0.5 ? start.xy : start.zy;
        reach = 1.0;
    }
    float grid = 0.035 * lines(point) + 0.05 * lines(point / 10.0);
    fragment = vec4(color + (reach > 0.0 ? grid * gridStrength : 0.0), 1.0);
}
