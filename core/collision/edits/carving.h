#pragma once

#include "core/collision/voxels/placed_voxels.h"

namespace daub {

/// A world height at which to cut the view to see into the rooms of a carved scan, which from outside is a solid block.
/// None for voxels that are open from above.
std::optional<double> heightToLookInto(const PlacedVoxels& voxels);

} // namespace daub
