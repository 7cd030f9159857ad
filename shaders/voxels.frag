// Marches a ray through the voxels, and leaps over empty space. VoxelPass defines STYLE and IS_PARALLEL.
// Lengths are in voxels, and places are counted from the grid's corner.

#include "nearer.glsl"
#include "see_through.glsl"
#include "voxel_lookup.glsl"

#define SOLID 0
#define TRANSLUCENT 1
#define X_RAY 2

in vec3 rayStart;
in vec3 ray;

out vec4 fragment;

uniform usampler3D clearances;
uniform ivec3 cellShift;
uniform int filledCount;
uniform vec4 filledBoxes[16]; // The two corners of each box in which the clearances are out of date.
uniform mat4 clipFromEye;
uniform mat4 worldFromGrid; // Only the rotation is used.
uniform vec3 eyeInGrid;
uniform vec3 gridSize;
uniform vec3 clipMin;
uniform vec3 clipMax;
uniform float voxelMetres;
uniform float pixelRatio;
uniform vec2 pixelVoxels; // A pixel's width where a ray starts, and how that grows along it.
uniform vec3 sunDirection;
uniform vec2 heights; // The grid's bottom above the eye, and its height; 0 for one colour.

const vec3 plainColor = vec3(0.42, 0.72, 0.86);
const vec3 cutColor = vec3(0.91, 0.64, 0.31);

vec3 eye; // Where the ray starts.
vec3 direction;
vec3 way; // The signs of the direction.
ivec3 falls; // 1 on the axes where the direction is negative.
vec3 timePerVoxel;
float cellsPerTime; // Cells crossed per unit of time along a cell's diagonal, which is the fewest.
float end; // The time at which the ray leaves the clip box.
vec2 filledSpan = vec2(0.0); // When the ray enters the first filled box, and leaves the last.
bool hasPassedSolid = false;

struct Walk {
    ivec3 voxel;
    float time;
    vec3 axis; // 1 on the axis of the face that was last crossed.
};

vec3 startOfRay()
{
    return IS_PARALLEL ? rayStart : vec3(0.0);
}

// Advances the walk out of a box that is `count` aligned cells of 2^shift voxels long, starting with the current cell.
void leap(inout Walk walk, ivec3 shift, int count)
{
    vec3 face = vec3(((walk.voxel >> shift) + ivec3(way) * count + falls) << shift);
    vec3 times = (face - eye) * timePerVoxel;
    walk.time = min(times.x, min(times.y, times.z));
    walk.axis = times.x == walk.time ? vec3(1, 0, 0) : times.y == walk.time ? vec3(0, 1, 0) : vec3(0, 0, 1);
    // Rounding must take the walk neither backwards nor beyond the box.
    vec3 reached = max(floor(eye + direction * walk.time) * way, vec3(walk.voxel) * way);
    vec3 last = floor(face - way * 0.5) * way;
    walk.voxel = ivec3(mix(min(reached, last), last + 1.0, walk.axis) * way);
}

// The length in cells of the empty box ahead of the ray, counting the voxel's own cell.
int clearanceAt(ivec3 voxel)
{
    uvec2 octants = texelFetch(clearances, voxel >> cellShift, 0).rg;
    return int((direction.z < 0.0 ? octants.y : octants.x) >> (8 * falls.x + 16 * falls.y) & 255u);
}

// Advances to the first solid voxel. With `passesSolid`, solid voxels before the first empty one do not count. False if
// the ray leaves the clip box first.
bool seek(inout Walk walk, bool passesSolid)
{
    for (int turn = 0; turn < 8192 && walk.time < end; ++turn) {
        uvec2 block = blockAt(walk.voxel);
        bool isSolid = isSet(block, walk.voxel);
        passesSolid = passesSolid && isSolid;
        if (isSolid && !passesSolid)
            return true;
        hasPassedSolid = hasPassedSolid || passesSolid;
        // Leap over the empty cells ahead, or else the block, the current layer of the block, or the voxel.
        int toFilled = walk.time < filledSpan.y ? int((filledSpan.x - walk.time) * cellsPerTime) : 255;
        int clearance = min(clearanceAt(walk.voxel), toFilled);
        uint layers = passesSolid ? ~(block.x & block.y) : block.x | block.y;
        int across = (layers >> 4 * (walk.voxel.y & 3) & 0x000F000Fu) == 0u ? 2 : 0;
        leap(walk, clearance > 0 ? cellShift : ivec3(across, layers == 0u ? 2 : 0, across), max(clearance, 1));
    }
    return false;
}

vec3 colorAtHeight(float share)
{
    vec3 low = mix(vec3(0.27, 0.33, 0.70), vec3(0.22, 0.70, 0.68), smoothstep(0.0, 0.3, share));
    return mix(mix(low, vec3(0.72, 0.82, 0.36), smoothstep(0.25, 0.6, share)), vec3(0.96, 0.52, 0.36), smoothstep(0.6, 1.0, share));
}

// The two coordinates that run along the face.
vec2 alongFace(Walk walk, vec3 place)
{
    return vec2(walk.axis.x > 0.0 ? place.z : place.x, walk.axis.y > 0.0 ? place.z : place.y);
}

// Darkens the borders of squares of `side` voxels, until they are too small to tell apart.
float edges(Walk walk, float side)
{
    vec2 pixel = (1.0 + abs(alongFace(walk, direction)) / max(abs(dot(direction, walk.axis)), 0.05)) * (pixelVoxels.x + pixelVoxels.y * walk.time);
    vec2 inset = (0.5 - abs(fract(alongFace(walk, eye + direction * walk.time) / side) - 0.5)) * side;
    vec2 line = (1.0 - smoothstep(0.0, 1.0, inset / pixel)) * (1.0 - smoothstep(0.15 * side, 0.45 * side, pixel));
    return max(line.x, line.y);
}

// 1 along each ledge, for outlines. An orthographic view needs them, since all its visible faces are lit alike.
float ledges(Walk walk)
{
    vec3 offset = fract(eye + direction * walk.time) - 0.5;
    float line = 0.0;
    for (int axis = 0; axis < 3; ++axis) {
        ivec3 beside = walk.voxel;
        beside[axis] += int(sign(offset[axis]) * max(pixelVoxels.x, 1.0));
        beside = clamp(beside, ivec3(clipMin), ivec3(clipMax) - 1);
        if (walk.axis[axis] == 0.0 && 0.5 - abs(offset[axis]) < 1.5 * pixelVoxels.x && !isSet(blockAt(beside), beside))
            line = 1.0;
    }
    return line;
}

vec3 shade(Walk walk, bool isCut)
{
    vec3 normal = mat3(worldFromGrid) * (-way * walk.axis);
    vec3 position = startOfRay() + normalize(ray) * walk.time * voxelMetres;
    vec3 color = isCut ? cutColor : heights.y > 0.0 ? colorAtHeight((position.y - heights.x) / heights.y) : plainColor;
    float light = 0.62 + 0.14 * dot(normal, sunDirection) + 0.2 * normal.y + 0.1 * abs(dot(direction, walk.axis));
    if (IS_PARALLEL) // Darken with distance, and outline the ledges.
        light *= (0.6 + 0.6 * (end - walk.time) / dot(abs(direction), clipMax - clipMin)) * (1.0 - 0.45 * ledges(walk));
    return color * light * (1.0 - 0.24 * edges(walk, 1.0) - 0.12 * edges(walk, 4.0) - 0.1 * edges(walk, 16.0));
}

// The depth of a hit, biased towards the eye so that voxels win over a mesh that lies on their faces.
float depthAt(float time)
{
    vec4 clip = projectNearer(clipFromEye, startOfRay() + normalize(ray) * max(time - 0.1, 1e-3) * voxelMetres, 0.002);
    return clamp(clip.z / clip.w * 0.5 + 0.5, 0.0, 1.0);
}

// When the ray enters and leaves a box.
vec2 spanIn(vec3 low, vec3 high)
{
    vec3 enter = min((low - eye) * timePerVoxel, (high - eye) * timePerVoxel);
    vec3 leave = max((low - eye) * timePerVoxel, (high - eye) * timePerVoxel);
    return vec2(max(enter.x, max(enter.y, enter.z)), min(leave.x, min(leave.y, leave.z)));
}

void main()
{
    eye = eyeInGrid + startOfRay() * mat3(worldFromGrid) / voxelMetres;
    direction = normalize(ray) * mat3(worldFromGrid);
    direction = mix(direction, vec3(1e-8), lessThan(abs(direction), vec3(1e-8)));
    way = sign(direction);
    falls = ivec3(lessThan(direction, vec3(0.0)));
    timePerVoxel = 1.0 / direction;
    vec3 enter = min((clipMin - eye) * timePerVoxel, (clipMax - eye) * timePerVoxel);
    end = spanIn(clipMin, clipMax).y;
    float start = max(max(enter.x, enter.y), max(enter.z, 0.0));
    if (start >= end)
        discard;

    filledSpan.x = end;
    cellsPerTime = 1.0 / length(vec3(ivec3(1) << cellShift));
    for (int box = 0; box < filledCount; ++box) {
        vec2 span = spanIn(filledBoxes[2 * box].xyz - 1.0, filledBoxes[2 * box + 1].xyz + 1.0);
        if (span.x < span.y && span.y > 0.0)
            filledSpan = vec2(min(filledSpan.x, span.x), max(filledSpan.y, span.y));
    }

    Walk walk = Walk(ivec3(clamp(floor(eye + direction * start), clipMin, clipMax - 1.0)), start,
                     enter.x == start ? vec3(1, 0, 0) : enter.y == start ? vec3(0, 1, 0) : vec3(0, 0, 1));
    vec3 entry = mix(gridSize - clipMax, clipMin, greaterThan(direction, vec3(0.0)));
    bool entersAtCut = start > 0.0 && dot(entry, walk.axis) > 0.0;

    // From inside solid space the view goes on to what lies beyond it, behind a hatching.
    bool hits = seek(walk, start == 0.0);
    float hatching = fract((gl_FragCoord.x - gl_FragCoord.y) / (16.0 * pixelRatio)) < 0.12 ? 0.4 : 0.08;
    fragment = vec4(cutColor, 1.0) * (hasPassedSolid ? hatching : 0.0);
    gl_FragDepth = hits ? depthAt(walk.time) : 1.0;

    float opacity = STYLE == SOLID ? 1.0 : STYLE == TRANSLUCENT ? 0.55 : 0.24;
    if (hits)
        fragment += vec4(shade(walk, entersAtCut && walk.time == start), 1.0) * opacity * (1.0 - fragment.a);
    for (int layer = 1; STYLE == X_RAY && layer < 6 && hits && seek(walk, true); ++layer)
        fragment += vec4(shade(walk, false), 1.0) * opacity * (1.0 - fragment.a);
    if (fragment.a == 0.0)
        discard;
    if (STYLE == TRANSLUCENT && gl_FragDepth < 1.0)
        fragment = seeThrough(fragment);
}
