#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>

namespace daub {

inline constexpr int tileSide = 64;
inline constexpr int tileTexels = tileSide * tileSide;
/// At this level a tile is its four corners.
inline constexpr int coarsestLevel = 6;

/// How many nodes a side a tile has at `level`. They are 2^level texels apart, from its first texel to the next tile's.
constexpr int nodesAt(int level)
{
    return (tileSide >> level) + 1;
}

/// The bilinear weight at texel (x, y) of side × side nodes that are 2^level apart, in units of 4^-level.
inline int weightBetween(const std::uint8_t* nodes, int side, int level, int x, int y)
{
    const int step = 1 << level;
    const int column = std::min(x >> level, side - 2);
    const int row = std::min(y >> level, side - 2);
    const int across = x - column * step;
    const int down = y - row * step;
    const std::uint8_t* first = nodes + row * side + column;
    return (first[0] * (step - across) + first[1] * across) * (step - down) +
           (first[side] * (step - across) + first[side + 1] * across) * down;
}

/// weightBetween at each texel, rounded.
std::array<std::uint8_t, tileTexels> expandNodes(const std::uint8_t* nodes, int level);

/// An immutable tile, whose copies share its values. At level 0 the values are texels. A mask's tile may have a higher
/// level: then the values are nodes, and texels are interpolated between them.
template <class Pixel>
struct StoredTile {
    std::shared_ptr<const Pixel> values; ///< Points to the first value. Null for no tile.
    int level = 0;

    static constexpr int countAt(int level) { return level == 0 ? tileTexels : nodesAt(level) * nodesAt(level); }

    /// Copies countAt(level) values.
    static StoredTile of(const Pixel* source, int level)
    {
        const auto copy = std::make_shared_for_overwrite<Pixel[]>(countAt(level)); // NOLINT(modernize-avoid-c-arrays)
        std::copy_n(source, countAt(level), copy.get());
        return {{copy, copy.get()}, level};
    }

    bool operator==(const StoredTile&) const = default;
    explicit operator bool() const { return values != nullptr; }
    std::span<const Pixel> span() const { return {values.get(), std::size_t(countAt(level))}; }

    /// Above level 0, `x` and `y` may be tileSide too.
    Pixel at(int x, int y) const
    {
        if constexpr (std::is_integral_v<Pixel>)
            if (level > 0)
                return Pixel((weightBetween(values.get(), nodesAt(level), level, x, y) + (1 << (2 * level - 1))) >>
                             (2 * level));
        return values.get()[y * tileSide + x];
    }

    std::array<Pixel, tileTexels> texels() const
    {
        if constexpr (std::is_integral_v<Pixel>)
            if (level > 0)
                return expandNodes(values.get(), level);
        std::array<Pixel, tileTexels> copy;
        std::ranges::copy(span(), copy.begin());
        return copy;
    }
};

} // namespace daub
