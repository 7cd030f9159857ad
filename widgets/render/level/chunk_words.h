#pragma once

#include "core/paint/canvas/tiled_image.h"

namespace daub {

// An image on the GPU is a tree, which shaders/paint_lookup.glsl walks. Each entry is a word with a type tag in its
// lowest four bits, and a value or an address in the others.

inline std::uint32_t evenEntry(std::uint8_t weight)
{
    return std::uint32_t(weight) << 4;
}

/// An entry that points to 8 × 8 child entries.
inline std::uint32_t branchEntry(std::uint32_t address)
{
    return address << 4 | 1;
}

/// An entry that points to a tile's nodes at `level`, followed by the nodes of each coarser level.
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

/// A chunk's size on the GPU, indexed by the finest level that is uploaded.
using BytesByLevel = std::array<std::size_t, coarsestLevel + 1>;

template <class Pixel>
BytesByLevel chunkBytes(const TiledImage<Pixel>& image, ChunkIndex chunk);

/// A chunk's branch and tiles, none finer than `level`. Addresses are relative to the first word.
template <class Pixel>
std::vector<std::uint32_t> chunkWords(const TiledImage<Pixel>& image, glm::ivec2 canvasSize, ChunkIndex chunk,
                                      int level);

/// Relocates the result of chunkWords to `address` in the heap.
void moveChunkWords(std::vector<std::uint32_t>& words, std::uint32_t address);

} // namespace daub
