#include "core/collision/audit/flaws.h"
#include "core/collision/voxels/block_flood.h"
#include "core/collision/voxels/block_map.h"
#include "core/level/level.h"

#include <map>
#include <ranges>

namespace daub {
namespace {

struct SmallIsland {
    BlockMap voxels;
    std::vector<glm::ivec3> seeds; ///< A voxel of each part that is joined by faces.
};

/// Finds each small island once.
class SmallIslands {
public:
    explicit SmallIslands(const Heightfield& heightfield)
        : m_voxels(heightfield.voxels().voxels()), m_longest(longestMetres / heightfield.voxelMetres())
    {
    }

    /// In voxels.
    double longest() const { return m_longest; }

    /// The island that holds `voxel` of the grid. None if it is large, or has been returned before.
    std::optional<SmallIsland> take(glm::ivec3 voxel)
    {
        if ((maskAt(m_seen, voxel >> 2) & bitOf(voxel)) != 0)
            return {};
        SmallIsland island;
        Box3 bounds;
        bool isSmall = true;
        for (std::optional next = voxel; next; next = isSmall ? voxelTouching(island.voxels) : std::nullopt) {
            island.seeds.push_back(*next);
            floodVoxels(
                *next, [&](glm::ivec3 block) { return m_voxels.readBlock(block) & ~maskAt(island.voxels, block); },
                [&](glm::ivec3 block, BlockMask reached) {
                    island.voxels[block] |= reached;
                    bounds.add(boundsOfBits(block, reached));
                    // An earlier flood that got here was given up for its size.
                    isSmall = (maskAt(m_seen, block) & reached) == 0 &&
                              glm::all(glm::lessThanEqual(bounds.size(), glm::dvec3(m_longest)));
                    return isSmall;
                });
        }
        for (const auto& [block, mask] : island.voxels)
            m_seen[block] |= mask;
        return isSmall ? std::optional(std::move(island)) : std::nullopt;
    }

private:
    static constexpr double longestMetres = 1;

    /// A solid voxel outside `part` that meets it at an edge or a corner, as the voxels of a thin, slanting pole do.
    std::optional<glm::ivec3> voxelTouching(const BlockMap& part) const
    {
        for (const auto& [block, mask] : part) {
            for (BlockMask left = mask; left != 0; left &= left - 1) {
                const glm::ivec3 voxel = block * blockSide + voxelOfBit(std::countr_zero(left));
                for (int index = 0; index < 27; ++index) {
                    const glm::ivec3 other = voxel + glm::ivec3(index % 3, index / 3 % 3, index / 9) - 1;
                    if (m_voxels.isVoxelSolid(other) && (maskAt(part, other >> 2) & bitOf(other)) == 0)
                        return other;
                }
            }
        }
        return {};
    }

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

    /// Whether its top is roughly level and has room for the player, or is as flat and wide as the tread of a stair.
    bool isPlatform(const Ground& ground) const
    {
        const bool isFlat =
            std::ranges::all_of(tops | std::views::values, [&](int top) { return top == bounds.max.y; });
        if (isFlat && std::max(bounds.size().x, bounds.size().z) >= 2 * ground.radius())
            return true;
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
        const std::optional<SmallIsland> island = islands.take(heightfield.toGrid(point));
        if (!island || isIntended(heightfield.toWorld(point), project))
            return;
        const IslandShape shape(island->voxels, heightfield);
        if (shape.isPlatform(ground) || !shape.isInTheWay(reach))
            return;
        const VoxelGrid& grid = heightfield.voxels().voxels().grid();
        VoxelEdits removal;
        for (const glm::ivec3& seed : island->seeds)
            removal.push_back({IslandSeed{grid.min + (glm::dvec3(seed) + 0.5) * grid.voxelSize}});
        findings.push_back(flawIn(Finding::Cause::Floater, shape.bounds, heightfield, removal));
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
