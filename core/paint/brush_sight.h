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
    bool faces(const Triangle3& corners, const Material& material) const;
    /// False where all in reach lies in one plane, so that nothing can hide anything.
    bool needsRays() const { return m_needsRays; }
    /// False also where nothing in reach can come between the brush and `triangle`, as in the corner of a room.
    bool needsRays(const MappedTriangle& triangle) const;
    bool sees(const MappedTriangle& triangle, glm::dvec2 texel, double texelMetres) const;
    /// `point` is on a surface whose texels have this size.
    bool sees(glm::dvec3 point, double texelMetres) const;

    const Level& level() const { return m_level; }
    double radiusMetres() const { return m_radiusMetres; }

private:
    const Level& m_level;
    const Visibility& m_visibility;
    double m_radiusMetres;
    glm::dvec3 m_eye{};
    bool m_needsRays = true;
    /// The triangles in reach, with normals that point to the eye's side. Left empty if they are too many to try.
    std::vector<std::pair<Triangle3, glm::dvec3>> m_screens;
};

/// A BrushSight over one tile. A ray for each texel would be slow, so it casts them at the corners of small cells,
/// and for each texel only in a cell whose corners disagree.
class TileSight {
public:
    /// `spans` are the tile's own.
    TileSight(const BrushSight& sight, const FaceMap& map, TileIndex tile, const std::vector<Span>& spans);

    bool sees(const MappedTriangle& triangle, int x, int y);
    /// Sets `wanted` back to `current` at the texels of `span` that the brush cannot see.
    void keepUnseen(const MappedTriangle& triangle, const Span& span, const std::uint8_t* current,
                    std::uint8_t* wanted);

private:
    enum class Verdict : std::uint8_t { Untested, Seen, Hidden, Mixed };
    static constexpr int cellSide = 8;
    static constexpr int cells = tileSide / cellSide;

    Verdict cellAt(const MappedTriangle& triangle, int x, int y);
    /// A corner that is off the face is taken onto `triangle`.
    Verdict corner(const MappedTriangle& triangle, int column, int row);

    const BrushSight& m_sight;
    const FaceMap& m_map;
    const std::vector<Span>& m_spans;
    Rect m_texels;
    double m_texelMetres;
    TriangleMemo<MappedTriangle> m_triangles;
    std::array<Verdict, cells * cells> m_cells{};
    std::array<Verdict, (cells + 1) * (cells + 1)> m_corners{};
};

} // namespace daub
