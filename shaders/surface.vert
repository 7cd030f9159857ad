layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec4 vertexNormal;
layout(location = 2) in vec4 vertexTangent;
layout(location = 3) in vec4 vertexUvs;
layout(location = 4) in vec4 vertexColor;

uniform mat4 clipFromEye;
uniform vec3 eyeInLevel;
uniform float cutHeight;

out vec3 position;
out vec3 meshNormal;
out vec4 meshTangent;
out vec4 uvs;
centroid out vec4 tint;

// A page and the base under it must get the very same depth.
invariant gl_Position;

void main()
{
    position = vertexPosition - eyeInLevel;
    meshNormal = vertexNormal.xyz;
    meshTangent = vertexTangent;
    uvs = vertexUvs;
    tint = vertexColor;
    gl_ClipDistance[0] = cutHeight - position.y;
    gl_Position = clipFromEye * vec4(position, 1.0);
}
