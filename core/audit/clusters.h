#pragma once

#include "core/base/geometry.h"

#include <map>
#include <vector>

namespace daub {

/// The points in one cell.
struct ClusterCell {
    Box3 bounds;
    glm::dvec3 sample{};  ///< One of them.
    std::size_t rank = 0; ///< How many cells were in use before this one.
};

/// Points that belong together.
struct Cluster {
    Box3 bounds;
    /// Among its points, and near its middle: that of a ring is on the ring.
    glm::dvec3 anchor{};
    /// Among its points, and within a cell of the one that was added first.
    glm::dvec3 start{};
    std::vector<ClusterCell> cells;
};

/// Groups points by the cells that they fall in. Cells that touch join, so points less than a cell apart always do.
class Clusters {
public:
    explicit Clusters(double cellSize) : m_cellSize(cellSize) {}

    /// Returns the rank of its cell.
    std::size_t add(glm::dvec3 point);
    /// `other` must have the same cells.
    void add(const Clusters& other);

    /// Whether `point` would join one of the groups.
    bool adjoins(glm::dvec3 point) const;
    std::vector<Cluster> groups() const;

private:
    using Cell = std::array<std::int64_t, 3>;

    ClusterCell& contentAt(glm::dvec3 point);
    Cell cellOf(glm::dvec3 point) const;
    /// With `cell` itself.
    static std::array<Cell, 27> around(const Cell& cell);

    double m_cellSize;
    std::map<Cell, ClusterCell> m_cells;
};

} // namespace daub
