#include "core/collision/audit/flaws.h"
#include "core/collision/voxels/block_flood.h"
#include "core/collision/voxels/block_map.h"
#include "core/level/level.h"

#include <map>
#include <ranges>

namespace daub {
namespace {

/// Finds each small island once.
class SmallIslands {
public:
    explicit SmallIslands(const Heightfield& heightfield)
        : m_voxels(heightfield.voxels().voxels()), m_longest(longestMetres / heightfield.voxelMetres())
    {
    }

    /// In voxels.
    double longest() const { return m_longest; }

    /// The island that holds `voxel` of the grid. Empty if it is large, or has been returned before.
    BlockMap take(glm::ivec3 voxel)
    {
        BlockMap island;
        if ((maskAt(m_seen, voxel >> 2) & bitOf(voxel)) != 0)
            return island;
        Box3 bounds;
        bool isSmall = true;
        floodVoxels(
            voxel, [&](glm::ivec3 block) { return m_voxels.readBlock(block) & ~maskAt(island, block); },
            [&](glm::ivec3 block, BlockMask reached) {
                island[block] |= reached;
                bounds.add(boundsOfBits(block, reached));
                // An earlier flood that got here was given up for its size.
                isSmall = (maskAt(m_seen, block) & reached) == 0 &&
                          glm::all(glm::lessThanEqual(bounds.size(), glm::dvec3(m_longest)));
                return isSmall;
            });
        for (const auto& [block, mask] : island)
            m_seen[block] |= mask;
        return isSmall ? island : BlockMap();
    }

private:
    static constexpr double longestMetres = 1;

    const VoxelOccupancy& m_voxels;
    double m_longest;
    BlockMap m_seen;
};

/// An island as the player meets it, in ground space.
struct IslandShape {
    IslandShape(const BlockMap& island, const Heightfield& heightfield)
    {
        const glm::dmat4 worldFromGrid = heightfield.voxels().worldFromGrid();
        for (const auto& [block, mask] : island) {
            for (BlockMask left = mask; left != 0; left &= left - 1) {
                const glm::dvec3 centre = glm::dvec3(block * blockSide + voxelOfBit(std::countr_zero(left))) + 0.5;
                const glm::ivec3 voxel = glm::floor(heightfield.toGround(transformPoint(worldFromGrid, centre)));
                bounds.add(Box3{voxel, voxel + 1});
                int& top = tops[{voxel.x, voxel.z}];
                top = std::max(top, voxel.y + 1);
            }
        }
    }

    /// Whether most of its top is level, and has room for the player.
    bool isPlatform(const Ground& ground) const
    {
        std::map<int, double> levelColumns; // Each column counts for two heights, since a scan is rough.
        for (const auto& [column, top] : tops) {
            ++levelColumns[top];
            ++levelColumns[top + 1];
        }
        const double needed = std::max(4 * ground.radius() * ground.radius(), 0.6 * double(tops.size()));
        return std::ranges::any_of(levelColumns, [&](const auto& level) { return level.second >= needed; });
    }

    bool isInTheWay(Reach& reach) const
    {
        Ground& ground = reach.ground();
        const double margin = ground.radius() + 1;
        const double around = std::hypot(bounds.size().x, bounds.size().z) / 2 + margin;
        return std::ranges::any_of(ground.placesAround(bounds.centre(), around), [&](Place place) {
            const glm::dvec3 foot = ground.footOf(place);
            return reach.contains(place) && foot.y <= bounds.min.y && foot.y + ground.height() + margin > bounds.min.y;
        });
    }

    Box3 bounds;
    std::map<std::pair<int, int>, int> tops; ///< By x and z.
};

/// Whether the voxel at `world` was made on purpose: by an edit, or for a mesh of the level.
bool isIntended(glm::dvec3 world, const Project& project)
{
    const Collision& collision = project.collision;
    const PlacedVoxels unedited(collision.file.voxels, collision.placement);
    return !unedited.isSolid(world) ||
           (project.level &&
            project.level->rays().nearest(world, collision.audit.tolerance + 2 * unedited.voxelMetres()));
}

} // namespace

std::vector<Finding> findFloaters(Reach& reach, const Project& project, const Progress& progress)
{
    Ground& ground = reach.ground();
    Heightfield& heightfield = ground.heightfield();
    std::vector<Rect> areas;
    ground.forEachTile([&](std::span<const Place> places) {
        if (std::ranges::any_of(places, [&](Place place) { return reach.contains(place); }))
            areas.push_back(Rect{places.front().node, places.back().node + 1}.grown(int(ground.radius()) + 2));
    });

    SmallIslands islands(heightfield);
    std::vector<Finding> findings;
    const auto inspect = [&](glm::dvec3 point) {
        const BlockMap island = islands.take(heightfield.toGrid(point));
        if (island.empty() || isIntended(heightfield.toWorld(point), project))
            return;
        if (const IslandShape shape(island, heightfield); !shape.isPlatform(ground) && shape.isInTheWay(reach))
            findings.push_back(
                flawIn(Finding::Cause::Floater, shape.bounds, heightfield, {{IslandSeed{heightfield.toFile(point)}}}));
    };
    for (const Rect& area : areas) {
        progress.throwIfCancelled();
        for (glm::ivec2 column = area.min; column.y < area.max.y; ++column.y)
            for (column.x = area.min.x; column.x < area.max.x; ++column.x)
                // The lowest solid of a column is the ground.
                for (const SolidSpan& run : heightfield.solids(column) | std::views::drop(1))
                    if (run.top - run.bottom <= islands.longest())
                        inspect(glm::dvec3(glm::ivec3(column.x, (run.bottom + run.top) / 2, column.y)) + 0.5);
    }
    return findings;
}

} // namespace daub
