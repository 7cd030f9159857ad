#pragma once

#include "core/collision/edits/voxel_edits.h"
#include "core/collision/player/reach.h"

namespace daub {

// Edits that carve and floor a ramp, which the player can walk both ways, through whatever lies between its ends.
// Arguments are in ground space, and edits in the space of the voxel file. A player who cannot step up one voxel gets
// only horizontal ramps.

/// A ramp to a point on a floor. Where a straight ramp would be too steep, it makes a hairpin or a spiral.
VoxelEdits rampBetween(const Ground& ground, Place from, glm::dvec3 to);

/// A ramp to `goal` from the nearest reached place that allows a straight ramp, or else from another place nearby.
/// Empty if it would be a bridge through the void.
VoxelEdits rampTo(const Reach& reach, glm::dvec3 goal);

} // namespace daub
