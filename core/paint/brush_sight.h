#pragma once

#include "core/paint/canvas.h"

namespace daub {

/// Decides what a brush can see. It looks from its point on the surface, lifted along the normal by the lesser of its
/// radius and half the free distance. The camera plays no part.
class BrushSight {
public:
    /// `nearby` holds every triangle within reach of the brush.
    BrushSight(const Level& level, const Visibility& visibility, const SurfacePoint& point, double radiusMetres,
               const std::vector<TriangleId>& nearby);

    /// Whether the side of the triangle that takes paint is turned to the brush.
    bool faces(const MappedTriangle& triangle, const Material& material) const;
    /// False where all in reach lies in one plane, so that nothing can hide anything.
    bool needsRays() const { return m_needsRays; }
    bool sees(const MappedTriangle& triangle, glm::dvec2 texel, double texelMetres) const;

    const Level& level() const { return m_level; }
    double radiusMetres() const { return m_radiusMetres; }

private:
    const Level& m_level;
    const Visibility& m_visibility;
    double m_radiusMetres;
    glm::dvec3 m_eye{};
    bool m_needsRays = true;
};

/// A BrushSight over one tile. A ray for each texel would be slow, so it casts them at the corners of small cells,
/// and for each texel only in a cell whose corners disagree.
class TileSight {
public:
    /// `spans` are the tile's own.
    TileSight(const BrushSight& sight, const FaceMap& map, TileIndex tile, const std::vector<Span>& spans);

    bool sees(const MappedTriangle& triangle, int x, int y);

private:
    enum class Verdict : std::uint8_t { Untested, Seen, Hidden, Mixed };
    static constexpr int cellSide = 8;
    static constexpr int cells = tileSide / cellSide;

    Verdict corner(int column, int row);

    const BrushSight& m_sight;
    const FaceMap& m_map;
    const std::vector<Span>& m_spans;
    Rect m_texels;
    double m_texelMetres;
    std::array<Verdict, cells * cells> m_cells{};
    std::array<Verdict, (cells + 1) * (cells + 1)> m_corners{};
};

} // namespace daub
