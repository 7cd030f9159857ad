// Finds a face's weights and decals in the heap. GpuPaint writes the records, and chunk_words.h describes the trees.
// It needs splat_blend.glsl.

uniform usamplerBuffer heapWords;
uniform samplerBuffer heapVectors;

flat in uvec2 faceNumberAndRecord;
flat in vec4 faceFacts; // The canvas's size, the automatic tiling, and the metres in a unit of the UVs.
in vec4 canvasAndPlanar; // The texel, and the planar coordinates relative to the level's centre.
centroid in vec2 texelOnFace; // A pixel's centre may lie beside the face, where the canvas has no paint.

const int LAYER_COUNT = 20;
const int TREE_BITS = 21;
const int DECAL_ROOT = 22;
const int RELIEF_ROOTS = 23;
const int LAYERS = 28;

uint faceWord(int offset)
{
    return texelFetch(heapWords, int(faceNumberAndRecord.y) + offset).r;
}

// Where this pixel is on its canvas.
struct CanvasPlace {
    vec2 inTile;
    ivec2 tile;
    int treeBits;
    float level;
};

CanvasPlace canvasPlace()
{
    vec2 texel = clamp(texelOnFace - 0.5, vec2(0.0), max(faceFacts.xy - 1.0, 0.0));
    ivec2 tile = ivec2(texel) >> 6;
    return CanvasPlace(texel - vec2(tile << 6), tile, int(faceWord(TREE_BITS)), splatMip(canvasAndPlanar.xy, 6.0));
}

vec4 storedNode(int address, int node, bool isColor)
{
    uint word = texelFetch(heapWords, address + (isColor ? node : node >> 2)).r;
    if (!isColor)
        return vec4(float((word >> uint(8 * (node & 3))) & 255u) / 255.0);
    vec4 roots = vec4((uvec4(word) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
    return roots * vec4(roots.rgb, 1.0);
}

// A tile's nodes at `level` and all coarser levels: the sum of (2^k + 1)^2 for k up to 6 - level.
int nodesFrom(int level)
{
    int side = 128 >> level;
    return (side * side - 1) / 3 + 2 * (side - 1) + 7 - level;
}

// Samples the image at `root`: a mask's weight, or a premultiplied colour.
vec4 paintAt(CanvasPlace place, uint root, bool isColor)
{
    uint entry = root;
    int shift = place.treeBits;
    if ((entry & 15u) == 1u) {
        do {
            shift -= 3;
            ivec2 child = (place.tile >> shift) & 7;
            entry = texelFetch(heapWords, int(entry >> 4) + child.y * 8 + child.x).r;
        } while ((entry & 15u) == 1u && shift > 0);
    }
    int address = int(entry >> 4);
    int finest = int(entry & 15u) - 2;
    float level = clamp(place.level, float(finest), 6.0);
    if (finest < 0)
        return vec4(float(address) / 255.0);
    vec4 sum = vec4(0.0);
    int own = int(level);
    do {
        int side = (64 >> own) + 1;
        vec2 between = place.inTile / float(1 << own);
        ivec2 cell = min(ivec2(between), side - 2);
        vec2 way = between - vec2(cell);
        int first = nodesFrom(finest) - nodesFrom(own) + cell.y * side + cell.x;
        sum += mix(mix(storedNode(address, first, isColor), storedNode(address, first + 1, isColor), way.x),
                   mix(storedNode(address, first + side, isColor), storedNode(address, first + side + 1, isColor), way.x), way.y)
            * (1.0 - abs(level - float(own)));
    } while (float(own++) < level);
    return sum;
}
