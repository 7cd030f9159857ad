#pragma once

#include "core/collision/player/capsule.h"
#include "core/collision/voxels/placed_voxels.h"

namespace daub {

// Queries in world space. A shape that only touches a voxel does not hit it, so a capsule on a floor slides along it.

bool overlaps(const PlacedVoxels& voxels, const Capsule& capsule, glm::dvec3 centre);

/// Moves the capsule's centre along `ray`. The hit's point is where it first touches a voxel, and its distance is how
/// far it has moved by then.
std::optional<VoxelHit> sweep(const PlacedVoxels& voxels, const Capsule& capsule, const Ray& ray,
                              double maxDistance = std::numeric_limits<double>::infinity());

/// Casts a ray that may start or end exactly on the voxels' surface without hitting it. In a plain raycast, rounding
/// decides such cases.
std::optional<VoxelHit> sweepPoint(const PlacedVoxels& voxels, const Ray& ray, double maxDistance);

} // namespace daub
