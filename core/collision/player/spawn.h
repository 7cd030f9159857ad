#pragma once

#include "core/collision/player/ground.h"

namespace daub {

/// The place where the player stands when dropped from `spawn`, which is in world space. If there is none, throws an
/// Error that says why, and gives the nearest usable spawn.
Place placeSpawn(Ground& ground, glm::dvec3 spawn);

/// The nearest usable spawn, in world space, if `spawn` is what keeps the audit from running. Otherwise none.
std::optional<glm::dvec3> betterSpawn(const PlacedVoxels& voxels, const Player& player, glm::dvec3 spawn);

} // namespace daub
