#pragma once

#include "core/image/bitmap.h"

#include <algorithm>
#include <array>
#include <map>
#include <memory>

namespace daub {

inline constexpr int tileSide = 64;
inline constexpr int tileTexels = tileSide * tileSide;

/// A tile's column and row.
struct TileIndex {
    int x = 0;
    int y = 0;

    auto operator<=>(const TileIndex&) const = default;
    Rect texels() const { return {glm::ivec2(x, y) * tileSide, glm::ivec2(x + 1, y + 1) * tileSide}; }
    /// Where the texel in this column and row of the whole image lies within the tile.
    int offsetOf(int column, int row) const { return (row - y * tileSide) * tileSide + column - x * tileSide; }
};

/// Calls `visit` for each tile that `texels` touches.
template <class Visit>
void forEachTileIn(const Rect& texels, const Visit& visit)
{
    if (texels.isEmpty())
        return;
    for (int y = texels.min.y / tileSide; y * tileSide < texels.max.y; ++y)
        for (int x = texels.min.x / tileSide; x * tileSide < texels.max.x; ++x)
            visit(TileIndex{x, y});
}

/// A sparse image of any size: tiles over a background value. Copies share their tiles, which never change, so a copy
/// is a cheap snapshot and comparing two versions is comparing pointers.
template <class Pixel>
class TiledImage {
public:
    using Tile = std::array<Pixel, tileTexels>;
    using TilePtr = std::shared_ptr<const Tile>;

    TiledImage() = default;
    explicit TiledImage(Pixel background) : m_background(background) {}

    Pixel background() const { return m_background; }
    bool hasTiles() const { return !m_chunks.empty(); }
    bool isBlank() const { return !hasTiles() && m_background == Pixel(); }

    /// Null where the tile is all background.
    const Tile* tile(TileIndex index) const
    {
        const auto chunk = m_chunks.find(chunkOf(index));
        return chunk == m_chunks.end() ? nullptr : (*chunk->second)[slotOf(index)].get();
    }

    TilePtr sharedTile(TileIndex index) const
    {
        return tile(index) ? (*m_chunks.at(chunkOf(index)))[slotOf(index)] : nullptr;
    }

    Tile copyOfTile(TileIndex index) const
    {
        const Tile* stored = tile(index);
        return stored ? *stored : filledTile(m_background);
    }

    Pixel at(glm::ivec2 texel) const
    {
        const TileIndex index{texel.x / tileSide, texel.y / tileSide};
        const Tile* stored = tile(index);
        return stored ? (*stored)[index.offsetOf(texel.x, texel.y)] : m_background;
    }

    /// `pixels` in the form that setTile takes: null if they are all background, and one shared tile if they are all
    /// full or all empty, as the inside of a large stroke is.
    TilePtr share(const Tile& pixels) const
    {
        if (std::equal(pixels.begin() + 1, pixels.end(), pixels.begin())) {
            if (pixels[0] == m_background)
                return nullptr;
            if constexpr (std::is_integral_v<Pixel>) {
                static const std::array<TilePtr, 2> solid{std::make_shared<const Tile>(filledTile(0)),
                                                          std::make_shared<const Tile>(filledTile(255))};
                if (pixels[0] == 0 || pixels[0] == 255)
                    return solid[pixels[0] / 255];
            }
        }
        return std::make_shared<const Tile>(pixels);
    }

    void setTile(TileIndex index, TilePtr pixels)
    {
        if (tile(index) == pixels.get())
            return;
        std::shared_ptr<Chunk>& chunk = m_chunks[chunkOf(index)];
        if (chunk.use_count() != 1)
            chunk = chunk ? std::make_shared<Chunk>(*chunk) : std::make_shared<Chunk>();
        (*chunk)[slotOf(index)] = std::move(pixels);
        if (!(*chunk)[slotOf(index)] && std::ranges::count(*chunk, nullptr) == std::ssize(*chunk))
            m_chunks.erase(chunkOf(index));
    }

    /// Calls `visit(index, tile)` for each stored tile, always in the same order.
    template <class Visit>
    void forEachTile(const Visit& visit) const
    {
        forEachTileNotIn({}, visit);
    }

    /// The same for the tiles that `other` does not share.
    template <class Visit>
    void forEachTileNotIn(const TiledImage& other, const Visit& visit) const
    {
        for (const auto& [position, chunk] : m_chunks) {
            const auto twin = other.m_chunks.find(position);
            const Chunk* theirs = twin == other.m_chunks.end() ? nullptr : twin->second.get();
            for (int slot = 0; chunk.get() != theirs && slot < chunkSide * chunkSide; ++slot)
                if (const TilePtr& stored = (*chunk)[slot]; stored && (!theirs || (*theirs)[slot] != stored))
                    visit(
                        TileIndex{position.x * chunkSide + slot % chunkSide, position.y * chunkSide + slot / chunkSide},
                        *stored);
        }
    }

    /// A dense copy of a part of the image.
    Bitmap<Pixel> copyOf(const Rect& texels) const
    {
        Bitmap<Pixel> copy(texels.size(), m_background);
        forEachTileIn(texels, [&](TileIndex index) {
            const Tile* stored = tile(index);
            const Rect part = index.texels().clippedTo(texels);
            for (int y = part.min.y; stored && y < part.max.y; ++y)
                std::copy_n(&(*stored)[index.offsetOf(part.min.x, y)], part.size().x,
                            &copy.at(part.min.x - texels.min.x, y - texels.min.y));
        });
        return copy;
    }

    /// Writes `pixels` with their top left corner at `corner`.
    void paste(const Bitmap<Pixel>& pixels, glm::ivec2 corner)
    {
        const Rect texels{corner, corner + pixels.size()};
        forEachTileIn(texels, [&](TileIndex index) {
            Tile pasted = copyOfTile(index);
            const Rect part = index.texels().clippedTo(texels);
            for (int y = part.min.y; y < part.max.y; ++y)
                std::copy_n(&pixels.at(part.min.x - corner.x, y - corner.y), part.size().x,
                            &pasted[index.offsetOf(part.min.x, y)]);
            setTile(index, share(pasted));
        });
    }

private:
    /// Tiles are listed in squares of this side, so that a copy shares most of the list as well.
    static constexpr int chunkSide = 8;
    using Chunk = std::array<TilePtr, chunkSide * chunkSide>;

    static TileIndex chunkOf(TileIndex index) { return {index.x / chunkSide, index.y / chunkSide}; }
    static int slotOf(TileIndex index) { return index.y % chunkSide * chunkSide + index.x % chunkSide; }
    static Tile filledTile(Pixel value)
    {
        Tile filled;
        filled.fill(value);
        return filled;
    }

    Pixel m_background{};
    std::map<TileIndex, std::shared_ptr<Chunk>> m_chunks;
};

/// A layer's weight at each texel.
using Mask = TiledImage<std::uint8_t>;
/// sRGB with straight alpha.
using DecalImage = TiledImage<Rgba8>;

} // namespace daub
