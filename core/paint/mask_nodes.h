#pragma once

#include "core/paint/face_map.h"
#include "core/paint/tiled_image.h"

namespace daub {

// Soft paint changes slowly, so a mask's tile is kept at the coarsest level that gives its weights to within 2 of 255.

/// A value for each node of a tile at a level from 1 on, row by row. The rest is unused.
template <class Value>
using NodesOf = std::array<Value, nodesAt(1) * nodesAt(1)>;

/// A tile of a mask at a level from 1 on, while it is worked on.
struct MaskNodes {
    explicit MaskNodes(int atLevel) : level(atLevel) {}
    /// The tile must be at `atLevel`, or coarser.
    MaskNodes(const Mask::Stored& tile, std::uint8_t background, int atLevel);

    int side() const { return nodesAt(level); }
    int count() const { return side() * side(); }
    /// Every other node.
    MaskNodes halved() const;
    /// Whether it gives the weights of `finer`, at all its nodes or at those that matter.
    bool reproduces(const MaskNodes& finer, const NodesOf<bool>* matters = nullptr) const;
    /// For `mask`, at this level or at the coarsest that reproduces `finest`.
    Mask::Stored storedFor(const Mask& mask, const MaskNodes& finest) const;

    int level;
    NodesOf<std::uint8_t> weights;
};

/// The level whose nodes are at most `texels` apart.
inline int levelWithin(double texels)
{
    return std::ilogb(std::clamp(texels, 1.0, double(tileSide)));
}

/// Lays pixels on the nodes of a tile.
PixelGrid nodeGrid(TileIndex index, int level);

/// The same weights at the coarsest level that reproduces them.
Mask::Stored compacted(const Mask::Stored& tile);

/// The level at which a tile can be drawn by interpolation alone: its own, or 0 if the weights jump between it and the
/// next tile to the right or below. `own` stands for the tile; if there is none, it has the coarsest level.
int seamlessLevel(const FaceMap& map, const Mask& mask, TileIndex index, const Mask::Stored& own);

} // namespace daub
