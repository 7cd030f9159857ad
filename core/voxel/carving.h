#pragma once

#include "core/voxel/placed_voxels.h"

namespace daub {

/// A carved scan is solid all round its rooms, so from outside it is a plain block. This is a height from which to look
/// into them. None for voxels that are open from above.
std::optional<double> heightToLookInto(const PlacedVoxels& voxels);

} // namespace daub
