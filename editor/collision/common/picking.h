#pragma once

#include "editor/collision/common/collision_state.h"

namespace daub {

/// The voxel under the pointer, or where none shows, the one that backs the level or the scan there.
std::optional<VoxelHit> voxelBehind(const CollisionState& state, const Ray& ray);

/// A point just above the floor under the pointer, or at the foot of the wall there.
std::optional<glm::dvec3> floorAt(const CollisionState& state, const Pointer& pointer);

/// Whether the voxels, the level or the scan hide `point`. What is within `leeway` metres of it does not count.
bool isOutOfSight(const CollisionState& state, const View& view, glm::dvec3 point, double leeway = 0);

} // namespace daub
