// One triangle that covers the picture, at the far plane. It needs no vertices.

uniform mat4 eyeFromClip;

out vec3 rayStart; // In eye space. It is at the eye, except in an orthographic view.
out vec3 ray; // Through the pixel, of no particular length.

void main()
{
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    bool isParallel = eyeFromClip[2][3] == 0.0;
    rayStart = isParallel ? (eyeFromClip * vec4(corner, 0.0, 0.0)).xyz : vec3(0.0);
    ray = isParallel ? eyeFromClip[2].xyz : (eyeFromClip * vec4(corner, -1.0, 1.0)).xyz;
    gl_Position = vec4(corner, 1.0, 1.0);
}
