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
    /// False also where nothing in reach can come between the brush and the part of `triangle` under `texels`, as in
    /// the corner of a room.
    bool needsRays(const MappedTriangle& triangle, const std::optional<Box2>& texels = {}) const;
    bool sees(const MappedTriangle& triangle, glm::dvec2 texel, double texelMetres) const;
    /// `point` is on a surface whose texels have this size.
    bool sees(glm::dvec3 point, double texelMetres) const;

    bool isBlockedBetween(glm::dvec3 from, glm::dvec3 to) const;
    /// `normal`, or its opposite, whichever points to the brush's side of `point`.
    glm::dvec3 sideOf(glm::dvec3 point, glm::dvec3 normal) const
    {
        return glm::dot(m_eye - point, normal) < 0 ? -normal : normal;
    }

    const Level& level() const { return m_level; }
    double radiusMetres() const { return m_radiusMetres; }

private:
    /// A triangle in reach, and the planes that bound its shadow.
    struct Screen {
        Triangle3 corners;
        glm::dvec3 normal;               ///< To the eye's side.
        std::array<glm::dvec3, 3> sides; ///< The outward normals of the planes through the eye and each edge.
    };

    const Level& m_level;
    const Visibility& m_visibility;
    double m_radiusMetres;
    glm::dvec3 m_eye{};
    bool m_needsRays = true;
    std::vector<Screen> m_screens; ///< Left empty if they are too many to try.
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
    bool m_hasCells; ///< They would be too coarse for a small brush, and for the large texels of a low density.
    TriangleMemo<MappedTriangle> m_triangles;
    std::array<Verdict, cells * cells> m_cells{};
    std::array<Verdict, (cells + 1) * (cells + 1)> m_corners{};
};

} // namespace daub
