#include "core/audit/clusters.h"

#include <algorithm>

namespace daub {

void Clusters::add(glm::dvec3 point)
{
    m_cells[cellOf(point)].add(point);
}

void Clusters::add(const Clusters& other)
{
    for (const auto& [cell, box] : other.m_cells)
        m_cells[cell].add(box);
}

bool Clusters::adjoins(glm::dvec3 point) const
{
    return std::ranges::any_of(around(cellOf(point)), [&](const Cell& cell) { return m_cells.contains(cell); });
}

std::vector<Cluster> Clusters::groups() const
{
    std::vector<Cluster> groups;
    for (std::map<Cell, Box3> left = m_cells; !left.empty();) {
        std::vector<std::pair<Cell, Box3>> members{*left.begin()};
        left.erase(left.begin());
        Box3 bounds;
        for (std::size_t index = 0; index < members.size(); ++index) {
            const auto [cell, box] = members[index];
            bounds.add(box);
            for (const Cell& near : around(cell))
                if (const auto found = left.extract(near))
                    members.emplace_back(found.key(), found.mapped());
        }
        const Box3 nearest = std::ranges::min(members, {}, [&](const auto& member) {
                                 return member.second.distanceTo(bounds.centre());
                             }).second;
        groups.push_back({bounds, glm::clamp(bounds.centre(), nearest.min, nearest.max)});
    }
    return groups;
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
