#include "core/audit/mismatches.h"

#include "core/audit/clusters.h"
#include "core/base/parallel.h"
#include "core/level/level.h"
#include "core/voxel/colliders.h"
#include "core/voxel/islands.h"
#include "core/voxel/shape_queries.h"

#include <algorithm>
#include <mutex>
#include <numbers>

namespace daub {

namespace {

/// Takes points of the mesh, about `spacing` apart, and keeps those with no voxel near.
struct MeshCheck {
    const PlacedVoxels& voxels;
    const PlacedVoxels& unedited;
    Box3 region;
    double tolerance = 0;
    double spacing = 0;
    const Progress& progress;

    void check(Triangle3 corners, Clusters& bare) const
    {
        if (!boundsOf(corners).overlaps(region))
            return;
        progress.throwIfCancelled();
        const auto edge = [&](int first) { return glm::distance(corners[first], corners[(first + 1) % 3]); };
        std::ranges::rotate(corners, corners.begin() + std::ranges::max({0, 1, 2}, {}, edge));
        const auto [a, b, apex] = corners;
        // A vast triangle is halved, so that only its part in the region costs anything.
        if (edge(0) > 256 * spacing) {
            check({a, (a + b) / 2.0, apex}, bare);
            check({(a + b) / 2.0, b, apex}, bare);
            return;
        }
        const int rows = countFor(glm::distance(apex, closestPointOnSegment(apex, a, b)));
        for (int row = 0; row < rows; ++row) {
            const glm::dvec3 from = glm::mix(a, apex, (row + 0.5) / rows);
            const glm::dvec3 to = glm::mix(b, apex, (row + 0.5) / rows);
            const int count = countFor(glm::distance(from, to));
            for (int index = 0; index < count; ++index)
                if (const glm::dvec3 point = glm::mix(from, to, (index + 0.5) / count);
                    region.distanceTo(point) == 0 && !voxels.isSolid(point) &&
                    !overlaps(voxels, Capsule::sphere(tolerance), point) &&
                    !overlaps(unedited, Capsule::sphere(tolerance), point))
                    bare.add(point);
        }
    }

    int countFor(double length) const { return std::max(int(std::ceil(length / spacing)), 1); }
};

/// Keeps the voxels at the open air that have no mesh near.
class VoxelCheck {
public:
    VoxelCheck(const Level& level, const PlacedVoxels& voxels, const PlacedVoxels& unedited, double tolerance,
               Clusters& stray)
        : m_level(level), m_voxels(voxels), m_unedited(unedited), m_worldFromGrid(voxels.worldFromGrid()),
          m_reach(tolerance + voxels.voxelMetres() * std::numbers::sqrt3 / 2), m_stray(stray)
    {
    }

    /// Only the blocks at the sides of a solid node can have air beside them.
    void checkLeaf(const BlockRange& blocks, BlockMask mask, const Progress& progress)
    {
        const glm::ivec3 last = blocks.max - 1;
        for (int z = blocks.min.z; z <= last.z; ++z) {
            for (int y = blocks.min.y; y <= last.y; ++y) {
                progress.throwIfCancelled();
                const bool isSide = z == blocks.min.z || z == last.z || y == blocks.min.y || y == last.y;
                for (int x = blocks.min.x; x <= last.x; x += isSide ? 1 : std::max(last.x - x, 1))
                    for (BlockMask open = exposed({x, y, z}, mask); open != 0; open &= open - 1)
                        checkVoxel(glm::ivec3(x, y, z) * blockSide + voxelOfBit(std::countr_zero(open)));
            }
        }
    }

private:
    /// Those with an empty neighbour. What lies beyond the grid is not open air.
    BlockMask exposed(glm::ivec3 block, BlockMask mask) const
    {
        const VoxelOccupancy& voxels = m_voxels.voxels();
        BlockMask covered = mask;
        for (int axis = 0; axis < 3; ++axis) {
            for (const int side : {-1, 1}) {
                const glm::ivec3 other = block + stepAlong(axis, side);
                const bool isBeyond = other[axis] < 0 || other[axis] >= voxels.grid().blocks[axis];
                covered &= neighboursOf(mask, isBeyond ? fullBlock : voxels.readBlock(other), axis, side);
            }
        }
        return mask & ~covered;
    }

    void checkVoxel(glm::ivec3 voxel)
    {
        const glm::dvec3 centre = transformPoint(m_worldFromGrid, glm::dvec3(voxel) + 0.5);
        if (m_lastTriangle && glm::distance(closestPointOnTriangle(centre, *m_lastTriangle), centre) <= m_reach)
            return;
        const std::optional<SurfacePoint> nearest = m_level.rays().nearest(centre, m_reach + thickestMetres);
        if (nearest)
            m_lastTriangle = m_level.corners(nearest->triangle);
        if ((!nearest || !backs(*nearest, centre)) && m_unedited.isSolid(centre))
            m_stray.add(centre);
    }

    /// Whether `point` is near the surface, or behind it with only solid in between.
    bool backs(const SurfacePoint& surface, glm::dvec3 point) const
    {
        const double gap = glm::distance(surface.position, point) - m_reach;
        if (gap <= 0)
            return true;
        if (glm::dot(areaVector(*m_lastTriangle), point - surface.position) >= 0)
            return false;
        const Ray way{point, glm::normalize(surface.position - point)};
        for (int step = 1; step * m_voxels.voxelMetres() < gap; ++step)
            if (!m_voxels.isSolid(way.at(step * m_voxels.voxelMetres())))
                return false;
        return true;
    }

    static constexpr double thickestMetres = 2;

    const Level& m_level;
    const PlacedVoxels& m_voxels;
    const PlacedVoxels& m_unedited;
    glm::dmat4 m_worldFromGrid;
    double m_reach; ///< From a voxel's centre.
    Clusters& m_stray;
    std::optional<Triangle3> m_lastTriangle;
};

/// Islands go whole. Of what hangs on to the ground, only the stray part goes.
VoxelEdits removalOf(const Cluster& stray, const PlacedVoxels& voxels)
{
    const glm::dvec3 sample = stray.cells.front().sample;
    if (const std::optional<Island> island = islandAt(voxels.voxels(), voxels.toGrid(sample))) {
        const Box3 bounds = transformBox(voxels.worldFromGrid(), island->bounds);
        if (stray.bounds.grown(voxels.voxelMetres()).distanceTo(bounds.min) == 0 &&
            stray.bounds.grown(voxels.voxelMetres()).distanceTo(bounds.max) == 0)
            return {{IslandSeed{voxels.toFile(sample)}}};
    }
    VoxelEdits edits;
    for (const ClusterCell& cell : stray.cells)
        edits.push_back({voxels.toFile(cell.bounds.grown(voxels.voxelMetres() / 2))});
    return edits;
}

/// Boxes follow only mesh that lies along the axes, so any other has no repair.
VoxelEdits fillingOf(const Cluster& bare, const PlacedVoxels& voxels, double spacing)
{
    VoxelEdits edits;
    for (const ClusterCell& cell : bare.cells) {
        const Box3 box = voxels.toFile(cell.bounds.grown(spacing * 0.6));
        if (const glm::dvec3 size = box.size() / voxels.voxels().voxelSize() * voxels.voxelMetres();
            std::min({size.x, size.y, size.z}) > 2.5 * spacing)
            return {};
        edits.push_back({box, true});
    }
    return edits;
}

/// Runs `check` on batches of `count` items, on all cores, and groups the points that they keep.
std::vector<Cluster> gather(std::size_t count, double cellSize, const Progress& progress,
                            const std::function<void(std::size_t, std::size_t, Clusters&)>& check)
{
    constexpr std::size_t batchSize = 256;
    Clusters all(cellSize);
    std::mutex mutex;
    parallelFor((count + batchSize - 1) / batchSize, progress, [&](std::size_t batch) {
        Clusters found(cellSize);
        check(batch * batchSize, std::min(count, (batch + 1) * batchSize), found);
        const std::scoped_lock lock(mutex);
        all.add(found);
    });
    return all.groups();
}

} // namespace

std::vector<Finding> findMismatches(const Level& level, const Collision& collision, const Progress& progress)
{
    const PlacedVoxels voxels = collision.placed();
    const PlacedVoxels unedited(collision.file.voxels, collision.placement);
    const double tolerance = collision.audit.tolerance;
    const double spacing = std::max(std::min(tolerance, 0.25), voxels.voxelMetres());
    const double cellSize = std::max(0.5, 2 * spacing);
    std::vector<Finding> findings;
    const auto report = [&](Finding::Cause cause, const std::vector<Cluster>& clusters, double pointSize) {
        for (const Cluster& cluster : clusters) {
            const Box3 bounds = cluster.bounds.grown(pointSize / 2);
            findings.push_back(
                {cause, cluster.anchor, std::max({bounds.size().x, bounds.size().y, bounds.size().z}), bounds});
            findings.back().repair =
                cause == Finding::Cause::BareMesh ? fillingOf(cluster, voxels, spacing) : removalOf(cluster, voxels);
        }
    };

    std::vector<TriangleId> triangles;
    for (const SurfaceId id : collidersOf(level))
        for (std::uint32_t triangle = 0; triangle < level.surface(id).mesh->triangleCount(); ++triangle)
            triangles.push_back({id, triangle});
    const MeshCheck mesh{voxels,    unedited, unedited.bounds().grown(collision.audit.player.body.height),
                         tolerance, spacing,  progress};
    const auto checkMesh = [&](std::size_t first, std::size_t end, Clusters& bare) {
        for (std::size_t index = first; index < end; ++index)
            mesh.check(level.corners(triangles[index]), bare);
    };
    report(Finding::Cause::BareMesh, gather(triangles.size(), cellSize, progress.part(0, 0.4), checkMesh), spacing);

    std::vector<std::pair<BlockRange, BlockMask>> leaves;
    voxels.voxels().forEachLeaf(voxels.voxels().allBlocks(),
                                [&](const BlockRange& blocks, BlockMask mask) { leaves.emplace_back(blocks, mask); });
    const auto checkVoxels = [&](std::size_t first, std::size_t end, Clusters& stray) {
        VoxelCheck check(level, voxels, unedited, tolerance, stray);
        for (std::size_t index = first; index < end; ++index)
            check.checkLeaf(leaves[index].first, leaves[index].second, progress);
    };
    report(Finding::Cause::StrayVoxels, gather(leaves.size(), cellSize, progress.part(0.4, 1), checkVoxels),
           voxels.voxelMetres());
    return findings;
}

} // namespace daub
