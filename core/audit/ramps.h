#pragma once

#include "core/audit/reach.h"
#include "core/voxel/voxel_edits.h"

namespace daub {

// Ways that the player can walk in both directions, carved and floored through whatever lies between their ends. They
// take ground space, and give the space of the voxels' file. A player who cannot step onto one voxel gets only level
// ones.

/// To a point on a floor. Where a straight way would be too steep, it makes a hairpin or a spiral.
VoxelEdits rampBetween(const Ground& ground, Place from, glm::dvec3 to);

/// From the nearest place that is reached and allows a straight way, if there is one.
VoxelEdits rampTo(const Reach& reach, glm::dvec3 goal);

} // namespace daub
