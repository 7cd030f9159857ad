layout(location = 0) in vec3 vertexPosition;

uniform mat4 clipFromEye;
uniform float cutHeight;

out vec3 position; // In eye space.

void main()
{
    position = vertexPosition;
    gl_ClipDistance[0] = cutHeight - position.y;
    gl_Position = clipFromEye * vec4(position, 1.0);
}
