#include "core/paint/canvas/stored_tile.h"

namespace daub {

std::array<std::uint8_t, tileTexels> expandNodes(const std::uint8_t* nodes, int level)
{
    const int side = nodesAt(level);
    const int step = 1 << level;
    const auto widened = [&](int row) {
        std::array<int, tileSide> values;
        for (int column = 0; column + 1 < side; ++column) {
            const int left = nodes[row * side + column];
            const int rise = nodes[row * side + column + 1] - left;
            for (int x = 0; x < step; ++x)
                values[column * step + x] = left * step + rise * x;
        }
        return values;
    };

    std::array<std::uint8_t, tileTexels> texels;
    std::array<int, tileSide> below = widened(0);
    for (int row = 0; row + 1 < side; ++row) {
        std::array<int, tileSide> sums;
        std::array<int, tileSide> rises;
        const std::array<int, tileSide> above = std::exchange(below, widened(row + 1));
        for (int x = 0; x < tileSide; ++x) {
            sums[x] = above[x] * step + step * step / 2;
            rises[x] = below[x] - above[x];
        }
        for (int y = row * step; y < (row + 1) * step; ++y) {
            for (int x = 0; x < tileSide; ++x) {
                texels[y * tileSide + x] = std::uint8_t(sums[x] >> (2 * level));
                sums[x] += rises[x];
            }
        }
    }
    return texels;
}

} // namespace daub
