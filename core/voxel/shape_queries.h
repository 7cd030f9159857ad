#pragma once

#include "core/voxel/capsule.h"
#include "core/voxel/placed_voxels.h"

namespace daub {

// In world space. A shape that only touches a voxel is clear of it, so one that rests on a floor slides along it.

bool overlaps(const PlacedVoxels& voxels, const Capsule& capsule, glm::dvec3 centre);

/// Moves the capsule's centre along `ray`. The hit's point is where it first touches a voxel, and its distance is how
/// far it has moved by then.
std::optional<VoxelHit> sweep(const PlacedVoxels& voxels, const Capsule& capsule, const Ray& ray,
                              double maxDistance = std::numeric_limits<double>::infinity());

/// Casts a ray, for which it is no hit to start or end on the surface of the voxels. In a plain raycast, rounding
/// decides that.
std::optional<VoxelHit> sweepPoint(const PlacedVoxels& voxels, const Ray& ray, double maxDistance);

} // namespace daub
