#pragma once

#include "core/paint/canvas/hand_paint.h"

namespace daub {

/// A triangle of a canvas, and the triangle of some other images that it shows.
struct FlatPiece {
    Triangle2 texels{};
    Triangle2 sourceTexels{};
    const HandPaint* source = nullptr;

    bool hasArea() const { return std::abs(cross2(texels[1] - texels[0], texels[2] - texels[0])) > 1e-6; }
    /// Maps a texel (x, y, 1) of the canvas to the source's.
    glm::dmat3x2 sourceFromTexel() const;
    /// The bounds of the canvas's texels that show `sourceArea`, on the piece or beside it.
    Box2 areaShowing(const Box2& sourceArea) const;
};

struct TilePieces {
    std::vector<FlatPiece> pieces;
    /// Set if the pieces leave part of the face bare: how far their edges' paint runs on there.
    std::optional<double> gapTexels;
};

/// One tile of each image of a HandPaint.
struct TileSet {
    std::vector<Mask::Stored> weights; ///< The masks, the erasures and the planes of the relief, in that order.
    DecalImage::Stored pixels;

    void putInto(HandPaint& images, TileIndex index) const;
};

/// Works out one tile for each image of `target`, of which only the layers, the size and the backgrounds are read.
TileSet resampledTile(const HandPaint& target, TileIndex index, const TilePieces& around);

} // namespace daub
