#pragma once

#include "core/voxel/voxel_edits.h"

namespace daub {

/// Edits that do to the voxels `to` what `edits` did to the voxels `from`. `newFromOld` rotates, scales evenly and
/// moves from the space of one file to the other's. A filled box is made thick enough to hold a coarser voxel, and a
/// box that no longer lies along the axes becomes several. Throws if that passes the limits on edits.
VoxelEdits carriedEdits(const VoxelEdits& edits, const VoxelOccupancy& from, const VoxelOccupancy& to,
                        const glm::dmat4& newFromOld);

} // namespace daub
