layout(location = 0) in vec3 vertexPosition;

uniform mat4 clipFromLevel;
uniform float cutHeight;

void main()
{
    gl_ClipDistance[0] = cutHeight - vertexPosition.y;
    gl_Position = clipFromLevel * vec4(vertexPosition, 1.0);
}
