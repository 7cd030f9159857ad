#pragma once

#include "core/paint/sight/brush_sight.h"

namespace daub {

/// A BrushSight over one tile. A ray for each texel would be slow, so it casts them at the corners of small cells,
/// and for each texel only in a cell whose corners disagree.
class TexelSight {
public:
    /// `spans` is the face rasterised over this tile.
    TexelSight(const BrushSight& sight, const FaceMap& map, TileIndex tile, const std::vector<Span>& spans);

    bool sees(const MappedTriangle& triangle, int x, int y);
    /// Sets `wanted` back to `current` at the texels of `span` that the brush cannot see.
    void keepUnseen(const MappedTriangle& triangle, const Span& span, const std::uint8_t* current,
                    std::uint8_t* wanted);

private:
    enum class Verdict : std::uint8_t { Untested, Seen, Hidden, Mixed };
    static constexpr int cellSide = 8;
    static constexpr int cells = tileSide / cellSide;

    Verdict cellAt(const MappedTriangle& triangle, int x, int y);
    /// The verdict at a cell's corner. A corner that is off the face is moved onto `triangle`.
    Verdict corner(const MappedTriangle& triangle, int column, int row);

    const BrushSight& m_sight;
    const FaceMap& m_map;
    const std::vector<Span>& m_spans;
    Rect m_texels;
    double m_texelMetres;
    bool m_hasCells; ///< False where cells would be too coarse: for a small brush, or at a low density.
    TriangleMemo<MappedTriangle> m_triangles;
    std::array<Verdict, cells * cells> m_cells{};
    std::array<Verdict, (cells + 1) * (cells + 1)> m_corners{};
};

} // namespace daub
