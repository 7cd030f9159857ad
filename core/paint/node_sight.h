#pragma once

#include "core/paint/brush_sight.h"
#include "core/paint/tile_nodes.h"

#include <QVarLengthArray>

namespace daub {

/// A BrushSight over the nodes of one tile, for a large brush. It casts rays to a lattice of them. Where something
/// touches the surface, as a wall does, paint must stop at the very texel. But a shadow that is cast from afar moves
/// with the brush, and its edge may be as soft as the lattice is wide.
class NodeSight {
public:
    static constexpr double widestSpacingMetres = 0.07;

    enum class Verdict { Seen, Hidden, Shadow, Contact };

    /// `nodes` must outlive this.
    NodeSight(const TileNodes& nodes, int latticeLevel, double texelMetres);

    /// Multiplies each node's coverage by how much of the brush it sees, unless the verdict is Contact.
    Verdict dim(const BrushSight& sight, const Material& material, NodesOf<float>& coverage);

private:
    struct Point {
        glm::dvec3 position;
        std::uint32_t triangle;
        bool isOnFace;
        bool needsRays = false;
        float share = 1; ///< 0 if it is turned away.
    };

    /// Gives each point beside the face the share of the nearest on it.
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
    QVarLengthArray<Point, 81> m_points;
    bool m_isSliver; ///< No point is on the face, so each stands for the nearest place that is.
};

} // namespace daub
