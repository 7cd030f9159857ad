#pragma once

#include "core/audit/ground.h"
#include "core/voxel/collision.h"

namespace daub {

/// Where the player stands who is dropped from `spawn`, which is in the world. If there is no such place, the Error
/// says why, and gives the nearest that would do.
Place placeSpawn(Ground& ground, glm::dvec3 spawn);

/// The nearest place that would do, if the spawn is what keeps the audit from running.
std::optional<glm::dvec3> betterSpawn(const Collision& collision);

} // namespace daub
