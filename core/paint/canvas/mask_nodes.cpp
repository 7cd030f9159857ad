#include "core/paint/canvas/mask_nodes.h"

namespace daub {

namespace {

/// Whether the last nodes of `first` along `axis` are the first of `second`, which is at the same level above 0.
bool shareAnEdge(const Mask::Stored& first, const Mask::Stored& second, int axis)
{
    const int side = nodesAt(first.level);
    const int across = axis == 0 ? 1 : side;
    const int along = axis == 0 ? side : 1;
    for (int node = 0; node < side; ++node)
        if (std::abs(first.span()[node * along + (side - 1) * across] - second.span()[std::size_t(node) * along]) > 1)
            return false;
    return true;
}

} // namespace

MaskNodes::MaskNodes(const Mask::Stored& tile, std::uint8_t background, int atLevel) : level(atLevel)
{
    if (!tile) {
        std::fill_n(weights.begin(), count(), background);
        return;
    }
    if (tile.level == level) {
        std::ranges::copy(tile.span(), weights.begin());
        return;
    }
    for (int y = 0, node = 0; y <= tileSide; y += 1 << level)
        for (int x = 0; x <= tileSide; x += 1 << level)
            weights[node++] = tile.at(x, y);
}

MaskNodes MaskNodes::halved() const
{
    MaskNodes half(level + 1);
    for (int row = 0, node = 0; row < side(); row += 2)
        for (int column = 0; column < side(); column += 2)
            half.weights[node++] = weights[row * side() + column];
    return half;
}

bool MaskNodes::reproduces(const MaskNodes& finer, const NodesOf<bool>* matters) const
{
    // The tolerance is 1.5, since rounding the finer weights took 0.5 of the 2 that are allowed.
    const int stride = 1 << (level - finer.level);
    const int unit = stride * stride;
    for (int row = 0, node = 0; row < finer.side(); ++row)
        for (int column = 0; column < finer.side(); ++column, ++node)
            if (2 * std::abs(weightBetween(weights.data(), side(), level - finer.level, column, row) -
                             finer.weights[node] * unit) >
                    3 * unit &&
                (!matters || (*matters)[node]))
                return false;
    return true;
}

Mask::Stored MaskNodes::storedFor(const Mask& mask, const MaskNodes& finest) const
{
    if (level < coarsestLevel)
        if (const MaskNodes half = halved(); half.reproduces(finest))
            return half.storedFor(mask, finest);
    return mask.share(weights.data(), level);
}

PixelGrid nodeGrid(TileIndex index, int level)
{
    const double step = 1 << level;
    return {glm::dvec2(index.texels().min) + 0.5 - step / 2, glm::dvec2(step)};
}

Mask::Stored compacted(const Mask::Stored& tile)
{
    Mask::Stored best = tile;
    for (int level = 2; tile && tile.level == 0 && level <= coarsestLevel; ++level) {
        // The last nodes lie one texel beyond the tile, and carry on its slope.
        const int step = 1 << level;
        const auto extended = [step](int place, const auto& valueAt) -> float {
            constexpr int last = tileSide - 1;
            return place <= last ? valueAt(place)
                                 : valueAt(last) + (valueAt(last) - valueAt(tileSide - step)) / float(step - 1);
        };
        MaskNodes nodes(level);
        for (int y = 0, node = 0; y <= tileSide; y += step)
            for (int x = 0; x <= tileSide; x += step)
                nodes.weights[node++] = byteFromUnit(extended(y, [&](int row) {
                    return extended(x, [&](int column) { return unitFromByte(tile.at(column, row)); });
                }));
        if (!std::ranges::equal(expandNodes(nodes.weights.data(), level), tile.span(),
                                [](int first, int second) { return std::abs(first - second) <= 1; }))
            break;
        best = Mask::Stored::of(nodes.weights.data(), level);
    }
    return best;
}

int seamlessLevel(const FaceMap& map, const Mask& mask, TileIndex index, const Mask::Stored& own)
{
    const int level = own ? own.level : coarsestLevel;
    // Each of two tiles may be 2 off, and its neighbour's nodes are rounded once more.
    constexpr int mostDifference = 6;
    for (int axis = 0; axis < 2 && level > 0; ++axis) {
        const Mask::Stored& next = mask.tile({index.x + 1 - axis, index.y + axis});
        if (own && next && next.level == level && shareAnEdge(own, next, axis))
            continue;
        const int step = 1 << std::min(level, next ? next.level : coarsestLevel);
        for (int along = 0; (own || next) && along <= tileSide; along += step) {
            const glm::ivec2 place = axis == 0 ? glm::ivec2(tileSide, std::min(along, tileSide - 1))
                                               : glm::ivec2(std::min(along, tileSide - 1), tileSide);
            const int mine = own ? own.at(place.x, place.y) : mask.background();
            const int theirs = next ? next.at(place.x % tileSide, place.y % tileSide) : mask.background();
            const glm::dvec2 texel = glm::dvec2(index.texels().min + place) + 0.5;
            if (std::abs(mine - theirs) > mostDifference && map.triangles().covers(Box2{texel, texel}.grown(0.25)))
                return 0;
        }
    }
    return level;
}

} // namespace daub
