#pragma once

#include "core/base/progress.h"
#include "core/collision/voxels/block_map.h"

namespace daub {

/// Fills what a player at the voxel `inside` should never reach, as far as the ends of `range`. Indoors that is the
/// outside, across openings of up to 3.2 m. Outdoors it is what lies under the ground.
void seal(BlockMap& solid, const BlockRange& range, glm::ivec3 inside, double voxelSize, const Progress& progress);

} // namespace daub
