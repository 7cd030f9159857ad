// Projects a point of eye space as if it were nearer by `share` of its distance, so that it shows on a surface that it
// lies in. Without perspective the picture's height stands for the distance.
vec4 projectNearer(mat4 clipFromEye, vec3 position, float share)
{
    mat4 rows = transpose(clipFromEye);
    if (rows[3].w == 0.0)
        return clipFromEye * vec4(position * (1.0 - share), 1.0);
    float metres = share * 2.0 / length(rows[1].xyz);
    return clipFromEye * vec4(position, 1.0) - vec4(0.0, 0.0, metres * length(rows[2].xyz), 0.0);
}
