#pragma once

#include "core/base/geometry.h"

#include <map>
#include <vector>

namespace daub {

/// A summary of the points in one grid cell.
struct ClusterCell {
    Box3 bounds;
    glm::dvec3 sample{};  ///< The first point that was added to the cell.
    std::size_t rank = 0; ///< The cell's index, in the order that cells were first used.
};

/// The points of a connected group of cells.
struct Cluster {
    Box3 bounds;
    /// A position among the points, near their centre. For a ring of points it lies on the ring.
    glm::dvec3 anchor{};
    /// A position among the points, within a cell of the first point that was added.
    glm::dvec3 start{};
    std::vector<ClusterCell> cells;
};

/// Clusters points on a grid. Cells that touch are joined, so points less than a cell apart always share a cluster.
class Clusters {
public:
    explicit Clusters(double cellSize) : m_cellSize(cellSize) {}

    /// Adds a point, and returns the rank of its cell.
    std::size_t add(glm::dvec3 point);
    /// Adds the points of `other`, which must have the same cell size.
    void add(const Clusters& other);

    /// Whether `point` would join one of the groups.
    bool adjoins(glm::dvec3 point) const;
    std::vector<Cluster> groups() const;

private:
    using Cell = std::array<std::int64_t, 3>;

    ClusterCell& contentAt(glm::dvec3 point);
    Cell cellOf(glm::dvec3 point) const;
    /// `cell` and its 26 neighbours.
    static std::array<Cell, 27> around(const Cell& cell);

    double m_cellSize;
    std::map<Cell, ClusterCell> m_cells;
};

} // namespace daub
