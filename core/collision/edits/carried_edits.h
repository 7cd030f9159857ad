#pragma once

#include "core/collision/edits/voxel_edits.h"

namespace daub {

/// Converts `edits` of the voxels `from` into equivalent edits of the voxels `to`. `newFromOld` maps one file's space
/// to the other's, by rotation, uniform scale and translation. A filled box is thickened to hold a coarser voxel, and a
/// box that is no longer axis-aligned becomes several. Throws if the result exceeds the limits on edits.
VoxelEdits carriedEdits(const VoxelEdits& edits, const VoxelOccupancy& from, const VoxelOccupancy& to,
                        const glm::dmat4& newFromOld);

} // namespace daub
