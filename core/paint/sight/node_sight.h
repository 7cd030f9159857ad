#pragma once

#include "core/base/small_list.h"
#include "core/paint/canvas/tile_nodes.h"
#include "core/paint/sight/brush_sight.h"

namespace daub {

/// A BrushSight over the nodes of one tile, for a large brush. It casts rays to a lattice of the nodes. Where an
/// occluder touches the surface, as a wall does, paint must stop at the exact texel. But a shadow that is cast from
/// afar moves with the brush, so its edge may be as soft as the lattice's spacing.
class NodeSight {
public:
    /// The largest spacing of the lattice, for a brush of this radius.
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
        bool isTried; ///< An untried point takes the share of the nearest tried one.
        double movedMetres = 0;
        bool needsRays = false;
        float share = 1; ///< How visible the point is. 0 if it faces away.
    };

    double spacingOn(const MappedTriangle& triangle) const
    {
        return glm::length(triangle.worldFromTexel[0]) * m_stride;
    }
    /// Moves the points onto a face that is so thin that no point lies on it.
    void moveOntoSliver();
    void spreadBeyondFace();
    /// Softens the edge of a shadow. False if the occluder touches the surface.
    bool softenEdge(const BrushSight& sight);
    /// Whether an occluder touches the surface between two neighbouring points.
    bool isContactBetween(const BrushSight& sight, const Point& seen, const Point& hidden) const;
    /// The visible fraction of the lattice cell around `point`.
    float shareAround(const BrushSight& sight, const Point& point) const;

    const TileNodes& m_nodes;
    int m_stride; ///< The lattice's spacing, in nodes.
    int m_side;
    double m_texelMetres;
    SmallList<Point, 81> m_points;
};

} // namespace daub
