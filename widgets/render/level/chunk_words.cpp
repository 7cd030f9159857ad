#include "widgets/render/level/chunk_words.h"

#include "core/image/color.h"

#include <cstring>

namespace daub {

namespace {

template <class Pixel>
std::size_t wordsOfTile(int level)
{
    std::size_t nodes = 0;
    for (; level <= coarsestLevel; ++level)
        nodes += std::size_t(nodesAt(level)) * nodesAt(level);
    return (nodes * sizeof(Pixel) + 3) / 4;
}

std::uint8_t forGpu(float weight)
{
    return byteFromUnit(weight);
}

/// Encodes colour by its square root, which uses a byte about as well as sRGB does, and is quick to undo.
Rgba8 forGpu(glm::vec4 premultiplied)
{
    return {byteFromUnit(std::sqrt(premultiplied.r)), byteFromUnit(std::sqrt(premultiplied.g)),
            byteFromUnit(std::sqrt(premultiplied.b)), byteFromUnit(premultiplied.a)};
}

template <class Pixel>
using Nodes = std::array<decltype(toFilterable(Pixel())), nodesAt(0) * nodesAt(0)>;

/// A level 0 tile takes its last row and column of nodes from its neighbours, clamped to the canvas's edge.
template <class Pixel>
void readNodes(const TiledImage<Pixel>& image, glm::ivec2 canvasSize, TileIndex index, Nodes<Pixel>& nodes)
{
    const StoredTile<Pixel>& tile = image.tile(index);
    if (tile.level > 0) {
        std::ranges::transform(tile.span(), nodes.begin(), [](Pixel pixel) { return toFilterable(pixel); });
        return;
    }
    const Bitmap<Pixel> texels =
        image.copyOf(Rect{index.texels().min, index.texels().max + 1}.clippedTo({{0, 0}, canvasSize}));
    for (int y = 0, node = 0; y <= tileSide; ++y)
        for (int x = 0; x <= tileSide; ++x)
            nodes[node++] = toFilterable(texels.at(std::min(x, texels.width() - 1), std::min(y, texels.height() - 1)));
}

/// Reduces the nodes from `level` to the next coarser level, in place.
template <class Values>
void halveNodes(Values& nodes, int level)
{
    const int side = nodesAt(level);
    const int half = nodesAt(level + 1);
    const auto tent = [&](int first, int stride, int place) {
        const auto at = [&](int along) { return nodes[first + std::clamp(along, 0, side - 1) * stride]; };
        return (at(2 * place - 1) + at(2 * place + 1)) * 0.25F + at(2 * place) * 0.5F;
    };
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < half; ++x)
            nodes[y * half + x] = tent(y * side, 1, x);
    for (int y = 0; y < half; ++y)
        for (int x = 0; x < half; ++x)
            nodes[y * half + x] = tent(x, half, y);
}

} // namespace

template <class Pixel>
BytesByLevel chunkBytes(const TiledImage<Pixel>& image, ChunkIndex chunk)
{
    std::array<std::size_t, coarsestLevel + 1> tiles{};
    for (const StoredTile<Pixel>& tile : image.chunks().at(chunk)->tiles())
        ++tiles[tile.level];
    BytesByLevel bytes{};
    for (int level = 0; level <= coarsestLevel; ++level) {
        bytes[level] = chunkTiles * sizeof(std::uint32_t);
        for (int own = 0; own <= coarsestLevel; ++own)
            bytes[level] += tiles[own] * wordsOfTile<Pixel>(std::max(own, level)) * sizeof(std::uint32_t);
    }
    return bytes;
}

template <class Pixel>
std::vector<std::uint32_t> chunkWords(const TiledImage<Pixel>& image, glm::ivec2 canvasSize, ChunkIndex chunk,
                                      int level)
{
    std::vector<std::uint32_t> words(chunkTiles, backgroundEntry(image));
    const auto nodes = std::make_unique_for_overwrite<Nodes<Pixel>>();
    std::vector<Pixel> stored;
    image.chunks().at(chunk)->forEach([&](int slot, const StoredTile<Pixel>& tile) {
        readNodes(image, canvasSize, chunk.tile(slot), *nodes);
        const int finest = std::max(tile.level, level);
        stored.clear();
        for (int own = tile.level; own <= coarsestLevel; ++own) {
            if (own > tile.level)
                halveNodes(*nodes, own - 1);
            for (int node = 0; own >= finest && node < nodesAt(own) * nodesAt(own); ++node)
                stored.push_back(forGpu((*nodes)[node]));
        }
        const auto start = std::uint32_t(words.size());
        words[slot] = tileEntry(start, finest);
        words.resize(start + wordsOfTile<Pixel>(finest));
        std::memcpy(&words[start], stored.data(), std::span(stored).size_bytes());
    });
    return words;
}

void moveChunkWords(std::vector<std::uint32_t>& words, std::uint32_t address)
{
    for (std::uint32_t& entry : std::span(words).first(chunkTiles))
        entry += (entry & 15) != 0 ? address << 4 : 0;
}

template BytesByLevel chunkBytes(const Mask&, ChunkIndex);
template BytesByLevel chunkBytes(const DecalImage&, ChunkIndex);
template std::vector<std::uint32_t> chunkWords(const Mask&, glm::ivec2, ChunkIndex, int);
template std::vector<std::uint32_t> chunkWords(const DecalImage&, glm::ivec2, ChunkIndex, int);

} // namespace daub
