#pragma once

#include "core/paint/canvas/face_map.h"
#include "core/paint/canvas/tiled_image.h"

namespace daub {

// Soft paint changes slowly, so a mask's tile is kept at the coarsest level that gives its weights to within 2 of 255.

/// A value for each node of a tile at level 1 or coarser, row by row. Coarser levels leave the end unused.
template <class Value>
using NodesOf = std::array<Value, nodesAt(1) * nodesAt(1)>;

/// A mutable mask tile, as a grid of nodes at level 1 or coarser.
struct MaskNodes {
    explicit MaskNodes(int atLevel) : level(atLevel) {}
    /// The tile must be at `atLevel`, or coarser.
    MaskNodes(const Mask::Stored& tile, std::uint8_t background, int atLevel);

    int side() const { return nodesAt(level); }
    int count() const { return side() * side(); }
    /// The next coarser level, made of every other node.
    MaskNodes halved() const;
    /// Whether interpolating these nodes gives the weights of `finer`: at all its nodes, or where `matters` is set.
    bool reproduces(const MaskNodes& finer, const NodesOf<bool>* matters = nullptr) const;
    /// These nodes as a stored tile of `mask`, at the coarsest level that still reproduces `finest`.
    Mask::Stored storedFor(const Mask& mask, const MaskNodes& finest) const;

    int level;
    NodesOf<std::uint8_t> weights;
};

/// The coarsest level whose nodes are at most `texels` apart.
inline int levelWithin(double texels)
{
    return std::ilogb(std::clamp(texels, 1.0, double(tileSide)));
}

/// A pixel grid whose centres are the nodes of a tile.
PixelGrid nodeGrid(TileIndex index, int level);

/// `tile` at the coarsest level that reproduces its weights.
Mask::Stored compacted(const Mask::Stored& tile);

/// The level at which a tile can be drawn by interpolation alone: its own, or 0 if the weights jump between it and the
/// next tile to the right or below. `own` is the tile's content; a null one counts as the coarsest level.
int seamlessLevel(const FaceMap& map, const Mask& mask, TileIndex index, const Mask::Stored& own);

} // namespace daub
