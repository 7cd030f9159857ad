#include "nearer.glsl"

layout(location = 0) in vec3 corner; // In upright voxels.

uniform mat4 clipFromEye;
uniform mat4 eyeFromGround;
uniform mat4 gridFromGround;
uniform vec2 shownVoxels; // The height of a displayed, perhaps coarsened, voxel, and the y of the top of any one.

out vec3 inGrid;
out float height; // Above the eye.

void main()
{
    float top = ceil((corner.y - shownVoxels.y) / shownVoxels.x - 0.001) * shownVoxels.x + shownVoxels.y;
    vec3 position = vec3(eyeFromGround * vec4(corner.x, top + 0.2 * shownVoxels.x, corner.z, 1.0));
    inGrid = vec3(gridFromGround * vec4(corner, 1.0));
    height = position.y;
    // Voxels have a depth bias to win over the level. The floor needs a larger one, to win over both.
    gl_Position = projectNearer(clipFromEye, position, 0.003);
}
