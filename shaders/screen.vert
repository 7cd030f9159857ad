// One triangle that covers the picture, at the far plane. It needs no vertices.

uniform mat4 eyeFromClip;

out vec3 ray; // Through the pixel, of no particular length.

void main()
{
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    ray = (eyeFromClip * vec4(corner, -1.0, 1.0)).xyz;
    gl_Position = vec4(corner, 1.0, 1.0);
}
