#pragma once

#include "core/collision/edits/voxel_edits.h"

namespace daub {

/// `edit`, moved and stretched so that its bounds become `box`. A ball stays round: it takes the size that has changed
/// most. The seed of an island only moves.
VoxelEdit fittedTo(const VoxelEdit& edit, const Box3& box);

} // namespace daub
