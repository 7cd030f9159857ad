#pragma once

#include "core/base/copy_on_write.h"
#include "core/image/bitmap.h"
#include "core/paint/canvas/tile_chunk.h"

#include <map>

namespace daub {

/// A tile's column and row.
struct TileIndex {
    int x = 0;
    int y = 0;

    auto operator<=>(const TileIndex&) const = default;
    Rect texels() const { return {glm::ivec2(x, y) * tileSide, glm::ivec2(x + 1, y + 1) * tileSide}; }
    /// The index within this tile of the image's texel (column, row).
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

struct ChunkIndex {
    int x = 0;
    int y = 0;

    static ChunkIndex of(TileIndex tile) { return {tile.x / chunkSide, tile.y / chunkSide}; }
    static int slotOf(TileIndex tile) { return tile.y % chunkSide * chunkSide + tile.x % chunkSide; }

    auto operator<=>(const ChunkIndex&) const = default;
    TileIndex tile(int slot) const { return {x * chunkSide + slot % chunkSide, y * chunkSide + slot / chunkSide}; }
    Rect texels() const { return {tile(0).texels().min, tile(chunkTiles - 1).texels().max}; }
};

/// A sparse image of any size: tiles over a background value. Copies share their tiles, which never change, so a copy
/// is a cheap snapshot and comparing two versions is comparing pointers.
template <class Pixel>
class TiledImage {
public:
    using Tile = std::array<Pixel, tileTexels>;
    using Stored = StoredTile<Pixel>;
    using Chunk = TileChunk<Pixel>;
    using Chunks = std::map<ChunkIndex, std::shared_ptr<Chunk>>;

    TiledImage() = default;
    explicit TiledImage(Pixel background) : m_background(background) {}

    Pixel background() const { return m_background; }
    bool hasTiles() const { return !chunks().empty(); }
    bool isBlank() const { return !hasTiles() && m_background == Pixel(); }

    /// Whether one is an unchanged copy of the other.
    bool isSharedWith(const TiledImage& other) const
    {
        return m_background == other.m_background && (m_chunks == other.m_chunks || (!hasTiles() && !other.hasTiles()));
    }

    /// The stored tile, which is null if the tile is all background.
    const Stored& tile(TileIndex index) const
    {
        const auto chunk = chunks().find(ChunkIndex::of(index));
        return chunk == chunks().end() ? Chunk::noTile : (*chunk->second)[ChunkIndex::slotOf(index)];
    }

    Tile copyOfTile(TileIndex index) const
    {
        if (const Stored& stored = tile(index))
            return stored.texels();
        Tile filled;
        filled.fill(m_background);
        return filled;
    }

    Pixel at(glm::ivec2 texel) const
    {
        const Stored& stored = tile({texel.x / tileSide, texel.y / tileSide});
        return stored ? stored.at(texel.x % tileSide, texel.y % tileSide) : m_background;
    }

    /// Converts `pixels` losslessly to the form that setTile takes.
    Stored share(const Tile& pixels) const { return share(pixels.data(), 0); }

    /// Converts a tile's values at any level for setTile. Fully painted mask tiles all share one stored tile.
    Stored share(const Pixel* values, int level) const
    {
        if (!std::equal(values + 1, values + Stored::countAt(level), values))
            return Stored::of(values, level);
        if (values[0] == m_background)
            return {};
        if constexpr (std::is_integral_v<Pixel>) {
            static const Stored full = Stored::of(std::array<Pixel, 4>{255, 255, 255, 255}.data(), coarsestLevel);
            return values[0] == 255 ? full : Stored::of(values, coarsestLevel);
        } else {
            return Stored::of(values, 0);
        }
    }

    void setTile(TileIndex index, Stored stored)
    {
        if (tile(index) == stored)
            return;
        Chunk& chunk = detached(detached(m_chunks)[ChunkIndex::of(index)]);
        chunk.set(ChunkIndex::slotOf(index), std::move(stored));
        if (chunk.tiles().empty())
            m_chunks->erase(ChunkIndex::of(index));
    }

    /// The chunks that have at least one tile. They are shared, and must not be changed.
    const Chunks& chunks() const { return m_chunks ? *m_chunks : noChunks; }

    /// Calls `visit(index, tile)` for each stored tile, always in the same order.
    template <class Visit>
    void forEachTile(const Visit& visit) const
    {
        forEachTileNotIn({}, visit);
    }

    /// Calls `visit(index, tile)` for each stored tile that is not shared with `other`.
    template <class Visit>
    void forEachTileNotIn(const TiledImage& other, const Visit& visit) const
    {
        if (m_chunks == other.m_chunks)
            return;
        for (const auto& [position, chunk] : chunks()) {
            const auto twin = other.chunks().find(position);
            const Chunk* theirs = twin == other.chunks().end() ? nullptr : twin->second.get();
            if (chunk.get() != theirs)
                chunk->forEach([&, &place = position](int slot, const Stored& stored) {
                    if (!theirs || (*theirs)[slot] != stored)
                        visit(place.tile(slot), stored);
                });
        }
    }

    /// A dense copy of a part of the image.
    Bitmap<Pixel> copyOf(const Rect& texels) const
    {
        Bitmap<Pixel> copy(texels.size(), m_background);
        forEachTileIn(texels, [&](TileIndex index) {
            const Rect part = index.texels().clippedTo(texels);
            const auto copyFrom = [&](const Pixel* source) {
                for (int y = part.min.y; y < part.max.y; ++y)
                    std::copy_n(source + index.offsetOf(part.min.x, y), part.size().x,
                                &copy.at(part.min.x - texels.min.x, y - texels.min.y));
            };
            if (const Stored& stored = tile(index))
                stored.level == 0 ? copyFrom(stored.values.get()) : copyFrom(stored.texels().data());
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
    /// Copy on write: makes `part` this image's own, if it is shared or null.
    template <class Part>
    static Part& detached(std::shared_ptr<Part>& part)
    {
        if (!part)
            part = std::make_shared<Part>();
        return unshared(part);
    }

    static inline const Chunks noChunks{};

    Pixel m_background{};
    std::shared_ptr<Chunks> m_chunks;
};

/// A layer's weight at each texel.
using Mask = TiledImage<std::uint8_t>;
/// A colour image, in sRGB with straight alpha.
using DecalImage = TiledImage<Rgba8>;

} // namespace daub
