#pragma once

#include "core/audit/ground.h"

namespace daub {

/// Where the player stands who is dropped from `spawn`, which is in the world. If there is no such place, the Error
/// says why, and gives the nearest that would do.
Place placeSpawn(Ground& ground, glm::dvec3 spawn);

} // namespace daub
