#include "core/collision/audit/clusters.h"

#include <algorithm>

namespace daub {

std::size_t Clusters::add(glm::dvec3 point)
{
    ClusterCell& content = contentAt(point);
    content.bounds.add(point);
    return content.rank;
}

void Clusters::add(const Clusters& other)
{
    for (const auto& [cell, content] : other.m_cells)
        contentAt(content.sample).bounds.add(content.bounds);
}

bool Clusters::adjoins(glm::dvec3 point) const
{
    return std::ranges::any_of(around(cellOf(point)), [&](const Cell& cell) { return m_cells.contains(cell); });
}

std::vector<Cluster> Clusters::groups() const
{
    std::vector<Cluster> groups;
    for (std::map<Cell, ClusterCell> left = m_cells; !left.empty();) {
        std::vector<ClusterCell> members;
        Box3 bounds;
        for (std::vector<Cell> pending{left.begin()->first}; !pending.empty();) {
            const auto found = left.extract(pending.back());
            pending.pop_back();
            if (!found)
                continue;
            members.push_back(found.mapped());
            bounds.add(found.mapped().bounds);
            std::ranges::copy_if(around(found.key()), std::back_inserter(pending),
                                 [&](const Cell& cell) { return left.contains(cell); });
        }
        const Box3 nearest = std::ranges::min(members, {}, [&](const ClusterCell& member) {
                                 return member.bounds.distanceTo(bounds.centre());
                             }).bounds;
        groups.push_back({bounds, glm::clamp(bounds.centre(), nearest.min, nearest.max),
                          std::ranges::min(members, {}, &ClusterCell::rank).bounds.centre(), members});
    }
    return groups;
}

ClusterCell& Clusters::contentAt(glm::dvec3 point)
{
    return m_cells.try_emplace(cellOf(point), ClusterCell{{}, point, m_cells.size()}).first->second;
}

Clusters::Cell Clusters::cellOf(glm::dvec3 point) const
{
    const glm::i64vec3 cell = glm::floor(point / m_cellSize);
    return {cell.x, cell.y, cell.z};
}

std::array<Clusters::Cell, 27> Clusters::around(const Cell& cell)
{
    std::array<Cell, 27> cells{};
    for (int index = 0; index < 27; ++index)
        cells[index] = {cell[0] + index % 3 - 1, cell[1] + index / 3 % 3 - 1, cell[2] + index / 9 - 1};
    return cells;
}

} // namespace daub
