#pragma once

#include "core/base/progress.h"
#include "core/collision/audit/clusters.h"
#include "core/collision/audit/finding.h"

namespace daub {

class Level;

/// A level and its voxels, to be compared. Whatever the voxel edits have filled or carved is not a mismatch.
struct MeshAndVoxels {
    MeshAndVoxels(const Level& level, const Collision& collision)
        : level(level), voxels(collision.placed()), unedited(collision.file.voxels, collision.placement),
          setup(collision.audit)
    {
    }

    /// The distance between sample points on the mesh, in metres.
    double spacing() const { return std::max(std::min(setup.tolerance, 0.25), voxels.voxelMetres()); }
    Clusters emptyClusters() const { return Clusters(std::max(0.5, 2 * spacing())); }

    const Level& level;
    PlacedVoxels voxels;
    PlacedVoxels unedited;
    const AuditSetup& setup;
};

inline Finding mismatchAt(Finding::Cause cause, const Cluster& cluster, double pointSize)
{
    const Box3 bounds = cluster.bounds.grown(pointSize / 2);
    return {cause, cluster.anchor, std::max({bounds.size().x, bounds.size().y, bounds.size().z}), bounds};
}

/// Finds mesh with no voxel within the tolerance. Mesh more than a player's height outside the grid is ignored.
std::vector<Finding> findBareMesh(const MeshAndVoxels& both, const Progress& progress);

/// Finds exposed voxels that have no mesh within the tolerance, and are not the back of a thick wall or floor.
std::vector<Finding> findStrayVoxels(const MeshAndVoxels& both, const Progress& progress);

} // namespace daub
