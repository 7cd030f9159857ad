#pragma once

#include "core/paint/canvas/face_map.h"
#include "core/paint/canvas/tiled_image.h"

namespace daub {

/// What a part of a canvas needs of an atlas.
struct Need {
    /// Set if the part is uniform, and needs no pixels. Parts of the same kind look alike.
    std::optional<int> kind;
    int level = coarsestLevel; ///< Without a kind, the part's pixels may be 2^level texels apart.
    bool mayHaveKinds = false; ///< The part has no kind, but smaller parts of it may.
};

struct Piece {
    Rect texels;
    Need need;
};

/// How many pixels one more piece must save to be worth the triangles that its borders cut.
struct PiecePrice {
    double pixels = 300; ///< By default, about the memory of its vertices.
};

struct PieceRules {
    /// Called for single tiles, and for larger parts in which no tile is detailed.
    std::function<Need(const Rect&)> needOf;
    PiecePrice price;
    int gutterPixels = 0;
    int mostPixels = 2048; ///< The longest side of a piece.
};

/// The size of a piece in pixels: its texels, or above level 0, the nodes that span them.
glm::ivec2 pixelsFor(const Rect& texels, int level);

class TooManyPieces : public std::exception {};

/// Cuts a face into the pieces that cost least, counting pixels and triangles. The pieces cover the whole face, and do
/// not overlap. Throws TooManyPieces past `mostPieces`.
std::vector<Piece> cutIntoPieces(const FaceMap& map, std::vector<TileIndex> detailed, const PieceRules& rules,
                                 std::size_t mostPieces);

/// Appends the indices of the tiles that `image` stores to `tiles`.
template <class Pixel>
void addTilesOf(const TiledImage<Pixel>& image, std::vector<TileIndex>& tiles)
{
    image.forEachTile([&](TileIndex index, const auto&) { tiles.push_back(index); });
}

} // namespace daub
