#pragma once

#include "core/paint/face_map.h"
#include "core/paint/tiled_image.h"

namespace daub {

/// What a part of a canvas needs of an atlas.
struct Need {
    /// Parts of the same kind look alike all over, and need no pixels.
    std::optional<int> kind;
    int level = coarsestLevel; ///< Otherwise its pixels may be 2^level texels apart.
    bool mayHaveKinds = false; ///< It has no kind, but smaller parts of it may.
};

struct Piece {
    Rect texels;
    Need need;
};

struct PieceRules {
    /// It is asked about single tiles, and about larger parts in which no tile is detailed.
    std::function<Need(const Rect&)> needOf;
    int gutterPixels = 0;
    int mostPixels = 2048; ///< A side.
};

/// The pixels of a piece: its texels, or above level 0, the nodes that span them.
glm::ivec2 pixelsFor(const Rect& texels, int level);

class TooManyPieces : public std::exception {};

/// Cuts a face into the pieces that cost least, counting their pixels and their triangles. They hold all of it, and do
/// not overlap. Throws TooManyPieces past `mostPieces`.
std::vector<Piece> cutIntoPieces(const FaceMap& map, std::vector<TileIndex> detailed, const PieceRules& rules,
                                 std::size_t mostPieces);

/// The tiles that `image` stores, added to `tiles`.
template <class Pixel>
void addTilesOf(const TiledImage<Pixel>& image, std::vector<TileIndex>& tiles)
{
    image.forEachTile([&](TileIndex index, const auto&) { tiles.push_back(index); });
}

} // namespace daub
