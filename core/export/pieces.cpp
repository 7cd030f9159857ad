#include "core/export/pieces.h"

#include <bit>

namespace daub {

namespace {

/// Goes down a quadtree over the canvas, and on the way back joins each four parts if one piece would cost no more.
class PieceCutter {
public:
    PieceCutter(const FaceMap& map, const PieceRules& rules, std::size_t mostPieces)
        : m_map(map), m_rules(rules), m_mostPieces(mostPieces)
    {
    }

    struct Outcome {
        Piece whole; ///< The square as a single piece.
        double cost = 0;
    };

    /// None if the face does not reach into the square.
    std::optional<Outcome> cut(glm::ivec2 corner, int side, std::span<TileIndex> detailed)
    {
        constexpr int smallestSearchedSide = 4 * tileSide;
        const Rect texels = Rect{corner, corner + side}.clippedTo(m_map.texels());
        if (texels.isEmpty() || !m_map.triangles().covers(texels.box()))
            return {};
        if (side == tileSide || detailed.empty())
            if (const Piece piece{texels, m_rules.needOf(texels)};
                side == tileSide || (fits(piece) && !(piece.need.mayHaveKinds && side > smallestSearchedSide)))
                return add(piece);

        const std::size_t firstPiece = pieces.size();
        std::optional<Outcome> sum;
        for (int quarter = 0; quarter < 4; ++quarter) {
            const glm::ivec2 start = corner + glm::ivec2(quarter % 2, quarter / 2) * (side / 2);
            const auto others = std::ranges::partition(detailed, [&](TileIndex tile) {
                return !tile.texels().clippedTo({start, start + side / 2}).isEmpty();
            });
            const std::optional<Outcome> part = cut(start, side / 2, detailed.first(detailed.size() - others.size()));
            detailed = detailed.last(others.size());
            if (part)
                sum = sum ? Outcome{joined(sum->whole, part->whole), sum->cost + part->cost} : part;
        }
        if (!sum || !fits(sum->whole) || costOf(sum->whole) > sum->cost)
            return sum;
        pieces.resize(firstPiece);
        return add(sum->whole);
    }

    std::vector<Piece> pieces;

private:
    static Piece joined(const Piece& first, const Piece& second)
    {
        return {{glm::min(first.texels.min, second.texels.min), glm::max(first.texels.max, second.texels.max)},
                {first.need.kind == second.need.kind ? first.need.kind : std::nullopt,
                 std::min(first.need.level, second.need.level)}};
    }

    bool fits(const Piece& piece) const
    {
        return piece.need.kind ||
               glm::all(glm::lessThanEqual(pixelsFor(piece.texels, piece.need.level), glm::ivec2(m_rules.mostPixels)));
    }

    double costOf(const Piece& piece) const
    {
        const glm::dvec2 size = pixelsFor(piece.texels, piece.need.level) + 2 * m_rules.gutterPixels;
        return m_rules.price.pixels + (piece.need.kind ? 0 : size.x * size.y);
    }

    Outcome add(const Piece& piece)
    {
        if (pieces.size() >= m_mostPieces)
            throw TooManyPieces();
        pieces.push_back(piece);
        return {piece, costOf(piece)};
    }

    const FaceMap& m_map;
    const PieceRules& m_rules;
    std::size_t m_mostPieces;
};

} // namespace

glm::ivec2 pixelsFor(const Rect& texels, int level)
{
    return level == 0 ? texels.size() : ((texels.size() + (1 << level) - 1) >> level) + 1;
}

std::vector<Piece> cutIntoPieces(const FaceMap& map, std::vector<TileIndex> detailed, const PieceRules& rules,
                                 std::size_t mostPieces)
{
    PieceCutter cutter(map, rules, mostPieces);
    cutter.cut({0, 0}, int(std::bit_ceil(unsigned(std::max({map.frame().size.x, map.frame().size.y, tileSide})))),
               detailed);
    return std::move(cutter.pieces);
}

} // namespace daub
