#pragma once

#include "core/base/small_list.h"
#include "core/paint/canvas/stored_tile.h"

#include <bit>

namespace daub {

/// Tiles are grouped in square chunks of this side, so that a copy of an image also shares most of the tile index.
inline constexpr int chunkSide = 8;
inline constexpr int chunkTiles = chunkSide * chunkSide;

/// The tiles of one chunk, by slot. An empty slot takes no memory, since most faces need only a few tiles.
template <class Pixel>
class TileChunk {
public:
    using Stored = StoredTile<Pixel>;

    static inline const Stored noTile{};

    const Stored& operator[](int slot) const { return has(slot) ? m_tiles[countBefore(slot)] : noTile; }
    /// The tiles that are not empty, in slot order.
    std::span<const Stored> tiles() const { return m_tiles; }

    /// Calls `visit(slot, tile)` for each tile that is not empty.
    template <class Visit>
    void forEach(const Visit& visit) const
    {
        std::uint64_t slots = m_slots;
        for (const Stored& tile : m_tiles) {
            visit(std::countr_zero(slots), tile);
            slots &= slots - 1;
        }
    }

    void set(int slot, Stored tile)
    {
        const auto place = m_tiles.begin() + countBefore(slot);
        if (has(slot) == bool(tile)) {
            if (tile)
                *place = std::move(tile);
            return;
        }
        m_slots ^= bitOf(slot);
        if (tile)
            m_tiles.insert(place, std::move(tile));
        else
            m_tiles.erase(place);
    }

private:
    static std::uint64_t bitOf(int slot) { return std::uint64_t(1) << slot; }
    bool has(int slot) const { return (m_slots & bitOf(slot)) != 0; }
    int countBefore(int slot) const { return std::popcount(m_slots & (bitOf(slot) - 1)); }

    std::uint64_t m_slots = 0; ///< A bit for each slot that has a tile.
    SmallList<Stored, 4> m_tiles;
};

} // namespace daub
