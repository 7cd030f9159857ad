#include "core/base/outline.h"
#include "core/base/parallel.h"
#include "core/collision/audit/mismatches.h"
#include "core/collision/build/colliders.h"
#include "core/collision/player/shape_queries.h"
#include "core/level/level.h"

namespace daub {
namespace {

/// Bare points that lie together on one triangle.
struct BarePart {
    Triangle3 corners;
    Box3 bounds;
    glm::dvec3 sample; ///< One of the bare points.
};

/// Samples points on the mesh, and keeps the bare ones, which have no voxel near.
class MeshCheck {
public:
    MeshCheck(const MeshAndVoxels& both, const Progress& progress)
        : m_both(both), m_region(both.unedited.bounds().grown(both.setup.player.body.height)),
          m_spacing(both.spacing()), m_progress(progress), m_points(both.emptyClusters())
    {
    }

    void check(Triangle3 corners)
    {
        if (!boundsOf(corners).overlaps(m_region))
            return;
        m_progress.throwIfCancelled();
        const auto edge = [&](int first) { return glm::distance(corners[first], corners[(first + 1) % 3]); };
        std::ranges::rotate(corners, corners.begin() + std::ranges::max({0, 1, 2}, {}, edge));
        const auto [a, b, apex] = corners;
        // A vast triangle is halved, so that only its part in the region costs anything.
        if (edge(0) > 256 * m_spacing) {
            check({a, (a + b) / 2.0, apex});
            check({(a + b) / 2.0, b, apex});
            return;
        }
        Clusters own = m_both.emptyClusters();
        const int rows = countFor(glm::distance(apex, closestPointOnSegment(apex, a, b)));
        for (int row = 0; row < rows; ++row) {
            const glm::dvec3 from = glm::mix(a, apex, (row + 0.5) / rows);
            const glm::dvec3 to = glm::mix(b, apex, (row + 0.5) / rows);
            const int count = countFor(glm::distance(from, to));
            for (int index = 0; index < count; ++index)
                if (const glm::dvec3 point = glm::mix(from, to, (index + 0.5) / count); isBare(point))
                    own.add(point);
        }
        m_points.add(own);
        for (const Cluster& cluster : own.groups())
            m_parts.push_back({corners, cluster.bounds, cluster.cells.front().sample});
    }

    const Clusters& points() const { return m_points; }
    const std::vector<BarePart>& parts() const { return m_parts; }

private:
    bool isBare(glm::dvec3 point) const
    {
        const Capsule ball = Capsule::sphere(m_both.setup.tolerance);
        return m_region.distanceTo(point) == 0 && !m_both.voxels.isSolid(point) &&
               !overlaps(m_both.voxels, ball, point) && !overlaps(m_both.unedited, ball, point);
    }

    int countFor(double length) const { return std::max(int(std::ceil(length / m_spacing)), 1); }

    const MeshAndVoxels& m_both;
    Box3 m_region;
    double m_spacing;
    const Progress& m_progress;
    Clusters m_points;
    std::vector<BarePart> m_parts;
};

/// Adds edits that fill a bare part. They extend past the tolerance, to leave no crack beside the existing voxels.
void addFilling(const BarePart& part, const MeshAndVoxels& both, VoxelEdits& edits)
{
    const Outline outline = partWithin({part.corners.begin(), part.corners.end()},
                                       part.bounds.grown(both.setup.tolerance + 2 * both.spacing()));
    const auto at = [&](std::size_t corner) { return both.voxels.toFile(outline[corner]); };
    for (std::size_t corner = 2; corner < outline.size(); ++corner)
        edits.push_back({Triangle3{at(0), at(corner - 1), at(corner)}, true});
}

} // namespace

std::vector<Finding> findBareMesh(const MeshAndVoxels& both, const Progress& progress)
{
    constexpr std::uint32_t batchSize = 256;
    std::vector<TriangleId> batches;
    for (const SurfaceId id : collidersOf(both.level))
        for (std::uint32_t first = 0; first < both.level.surface(id).mesh->triangleCount(); first += batchSize)
            batches.push_back({id, first});
    std::vector<MeshCheck> checks(batches.size(), {both, progress});
    parallelFor(batches.size(), progress, [&](std::size_t batch) {
        const auto [id, first] = batches[batch];
        const std::uint32_t end = std::min(first + batchSize, both.level.surface(id).mesh->triangleCount());
        for (std::uint32_t triangle = first; triangle < end; ++triangle)
            checks[batch].check(both.level.corners({id, triangle}));
    });

    Clusters points = both.emptyClusters();
    std::multimap<std::size_t, const BarePart*> partsByCell;
    for (const MeshCheck& check : checks) {
        points.add(check.points());
        for (const BarePart& part : check.parts())
            partsByCell.emplace(points.add(part.sample), &part);
    }
    std::vector<Finding> findings;
    for (const Cluster& cluster : points.groups()) {
        Finding& finding = findings.emplace_back(mismatchAt(Finding::Cause::BareMesh, cluster, both.spacing()));
        for (const ClusterCell& cell : cluster.cells)
            for (auto [entry, end] = partsByCell.equal_range(cell.rank); entry != end; ++entry)
                if (finding.repair.size() <= maxVoxelEdits)
                    addFilling(*entry->second, both, finding.repair);
    }
    return findings;
}

} // namespace daub
