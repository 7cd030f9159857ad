#pragma once

#include "core/base/small_list.h"
#include "core/paint/brush_sight.h"
#include "core/paint/tile_nodes.h"

namespace daub {

/// A BrushSight over the nodes of one tile, for a large brush. It casts rays to a lattice of them. Where something
/// touches the surface, as a wall does, paint must stop at the very texel. But a shadow that is cast from afar moves
/// with the brush, and its edge may be as soft as the lattice is wide.
class NodeSight {
public:
    /// The furthest apart that its points may be.
    static double spacingMetres(double radiusMetres)
    {
        return std::min(radiusMetres / 15, std::max(0.07, radiusMetres / 100));
    }

    enum class Verdict { Seen, Hidden, Shadow, Contact };

    /// `nodes` must outlive this.
    NodeSight(const TileNodes& nodes, int latticeLevel, double texelMetres);

    int latticeLevel() const { return m_nodes.level + std::countr_zero(unsigned(m_stride)); }

    /// Multiplies each node's coverage by how much of the brush it sees, unless the verdict is Contact.
    Verdict dim(const BrushSight& sight, const Material& material, NodesOf<float>& coverage);

private:
    struct Point {
        glm::dvec2 node;
        glm::dvec3 position;
        std::uint32_t triangle;
        bool isOnFace;
        bool isTried; ///< Any other takes the share of the nearest that is.
        double movedMetres = 0;
        bool needsRays = false;
        float share = 1; ///< 0 if it is turned away.
    };

    double spacingOn(const MappedTriangle& triangle) const
    {
        return glm::length(triangle.worldFromTexel[0]) * m_stride;
    }
    /// For a face that no point lies on. Those beside it are tried on it.
    void moveOntoSliver();
    void spreadBeyondFace();
    /// Softens the edge of a shadow. False if it is one of contact.
    bool softenEdge(const BrushSight& sight);
    /// For two neighbours, of which only the first is seen.
    bool isContactBetween(const BrushSight& sight, const Point& seen, const Point& hidden) const;
    /// The share of the cell round the point that is seen.
    float shareAround(const BrushSight& sight, const Point& point) const;

    const TileNodes& m_nodes;
    int m_stride; ///< In nodes.
    int m_side;
    double m_texelMetres;
    SmallList<Point, 81> m_points;
};

} // namespace daub
