#pragma once

#include "core/audit/clusters.h"
#include "core/audit/finding.h"
#include "core/base/progress.h"

namespace daub {

class Level;

/// A level beside its voxels. What the edits have filled or carved is no mismatch.
struct MeshAndVoxels {
    MeshAndVoxels(const Level& level, const Collision& collision)
        : level(level), voxels(collision.placed()), unedited(collision.file.voxels, collision.placement),
          setup(collision.audit)
    {
    }

    /// Of the points at which the mesh is tried.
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

/// Mesh that has no voxel within the tolerance. What is more than a player's height outside the grid is scenery.
std::vector<Finding> findBareMesh(const MeshAndVoxels& both, const Progress& progress);

/// Voxels at the open air that have no mesh within the tolerance, and are not the back of a thick wall or floor.
std::vector<Finding> findStrayVoxels(const MeshAndVoxels& both, const Progress& progress);

} // namespace daub
