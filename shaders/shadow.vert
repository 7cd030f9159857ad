layout(location = 0) in vec3 vertexPosition;

uniform mat4 clipFromLevel;

void main()
{
    gl_Position = clipFromLevel * vec4(vertexPosition, 1.0);
}
