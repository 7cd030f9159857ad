#pragma once

#include "core/paint/tiled_image.h"

namespace daub {

// An image on the GPU is a tree, which shaders/paint_lookup.glsl walks. Each word of it says what it is in its lowest
// four bits, and has a value or an address in the others.

inline std::uint32_t evenEntry(std::uint8_t weight)
{
    return std::uint32_t(weight) << 4;
}

/// For 8 × 8 more entries.
inline std::uint32_t branchEntry(std::uint32_t address)
{
    return address << 4 | 1;
}

/// For a tile's nodes at `level`, followed by those of each coarser one.
inline std::uint32_t tileEntry(std::uint32_t address, int level)
{
    return address << 4 | (2 + level);
}

template <class Pixel>
std::uint32_t backgroundEntry(const TiledImage<Pixel>& image)
{
    if constexpr (std::is_integral_v<Pixel>)
        return evenEntry(image.background());
    else
        return evenEntry(0);
}

/// What a chunk takes on the GPU, by the finest level that is kept of it.
using BytesByLevel = std::array<std::size_t, coarsestLevel + 1>;

template <class Pixel>
BytesByLevel chunkBytes(const TiledImage<Pixel>& image, ChunkIndex chunk);

/// A branch and its tiles, none of them finer than `level`. Its addresses count from its own start.
template <class Pixel>
std::vector<std::uint32_t> chunkWords(const TiledImage<Pixel>& image, glm::ivec2 canvasSize, ChunkIndex chunk,
                                      int level);

/// Makes those addresses count from the start of the heap.
void moveChunkWords(std::vector<std::uint32_t>& words, std::uint32_t address);

} // namespace daub
