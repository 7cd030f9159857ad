#include "core/collision/audit/clusters.h"
#include "core/collision/audit/flaws.h"
#include "core/collision/repair/repairs.h"
#include "core/collision/voxels/block_map.h"

namespace daub {
namespace {

/// Finds each narrow gap in the floor once.
class NarrowGaps {
public:
    NarrowGaps(Ground& ground, const Collision& collision)
        : m_ground(ground), m_unedited(collision.file.voxels, collision.placement)
    {
    }

    /// The columns of the gap at `start`, in a floor at height `floor`. Empty if there is none, if the player can fall
    /// into some part of it, if it lies along a wall that an edit made, or if it has been returned before.
    std::vector<glm::ivec2> take(glm::ivec2 start, int floor)
    {
        std::vector<glm::ivec2> gap;
        const std::size_t number = ++m_count;
        bool counts = true;
        const auto include = [&](glm::ivec2 column) {
            Heightfield& heightfield = m_ground.heightfield();
            const glm::dvec3 point(column.x + 0.5, floor + std::floor(m_ground.step()) + 0.5, column.y + 0.5);
            const Heightfield::Drop drop = heightfield.drop(point);
            if (drop.startsInside && !m_unedited.isSolid(heightfield.toWorld(point)))
                counts = false;
            if (drop.startsInside || (drop.floor && *drop.floor > floor - m_ground.height() / 2))
                return;
            const auto [entry, isNew] = m_gapOf.try_emplace({column.x, drop.floor.value_or(-1), column.y}, number);
            if (isNew)
                gap.push_back(column);
            counts = counts && entry->second == number && m_ground.isInside(column, 1) &&
                     m_ground.span(m_ground.placeAt(column, floor)).foot >= floor - m_ground.step() - m_ground.radius();
        };
        include(start);
        for (std::size_t next = 0; counts && next < gap.size(); ++next)
            for (const glm::ivec2& way : groundWays)
                include(gap[next] + way);
        return counts ? gap : std::vector<glm::ivec2>();
    }

private:
    Ground& m_ground;
    PlacedVoxels m_unedited;
    /// The number of the gap that each stretch of air belongs to, by its column and the height of its bottom.
    std::unordered_map<glm::ivec3, std::size_t, BlockHash> m_gapOf;
    std::size_t m_count = 0;
};

/// The heights of the floor all round `box`, in order.
std::vector<int> floorsAround(Ground& ground, const Box3& box)
{
    const Rect inner{{box.min.x, box.min.z}, {box.max.x, box.max.z}};
    const Rect outer = inner.grown(2);
    std::vector<int> floors;
    for (glm::ivec2 column = outer.min; column.y < outer.max.y; ++column.y) {
        for (column.x = outer.min.x; column.x < outer.max.x; ++column.x) {
            const std::optional<int> floor =
                ground.heightfield().drop({column.x + 0.5, box.max.y + ground.step(), column.y + 0.5}).floor;
            if (Rect{column, column + 1}.clippedTo(inner).isEmpty() && floor && *floor >= box.min.y - ground.step())
                floors.push_back(*floor);
        }
    }
    std::ranges::sort(floors);
    return floors;
}

/// One slab if the gaps are close together in a level floor, and otherwise a plug that follows it.
VoxelEdits patchFor(Ground& ground, Box3 box, const std::vector<HoleNode>& columns)
{
    const bool isCompact = double(columns.size()) > box.size().x * box.size().z / 5;
    const std::vector<int> floors = isCompact ? floorsAround(ground, box) : std::vector<int>();
    if (floors.empty() || floors[floors.size() * 9 / 10] - floors[floors.size() / 10] > 2)
        return plugFor(ground, columns);
    box.max.y = floors[floors.size() / 2];
    box.min.y = std::max(box.max.y - 2, 0.0);
    return {{ground.heightfield().toFile(box), true}};
}

} // namespace

std::vector<Finding> findWeakFloors(Reach& reach, const Collision& collision, const Progress& progress)
{
    Ground& ground = reach.ground();
    NarrowGaps gaps(ground, collision);
    Clusters clusters(std::max(ground.radius(), 2.0));
    std::vector<std::vector<HoleNode>> columnsByCell;
    ground.forEachTile([&](std::span<const Place> places) {
        progress.throwIfCancelled();
        for (const Place place : places) {
            if (!reach.contains(place))
                continue;
            const int floor = ground.span(place).floor;
            for (const glm::ivec2& column : gaps.take(place.node, floor)) {
                const std::size_t cell = clusters.add({column.x, floor, column.y});
                columnsByCell.resize(std::max(columnsByCell.size(), cell + 1));
                columnsByCell[cell].push_back({column, floor});
            }
        }
    });

    std::vector<Finding> findings;
    for (const Cluster& cluster : clusters.groups()) {
        std::vector<HoleNode> columns;
        for (const ClusterCell& cell : cluster.cells)
            std::ranges::copy(columnsByCell[cell.rank], std::back_inserter(columns));
        const Box3 box{cluster.bounds.min, cluster.bounds.max + glm::dvec3(1, 0, 1)};
        // A few pinholes do no harm, and a clean slit is there by design.
        const auto area = double(columns.size());
        if (area >= 2 * ground.radius() * ground.radius() && area < 0.9 * box.size().x * box.size().z)
            findings.push_back(
                flawIn(Finding::Cause::WeakFloor, box, ground.heightfield(), patchFor(ground, box, columns)));
    }
    return findings;
}

} // namespace daub
