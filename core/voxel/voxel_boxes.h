#pragma once

#include "core/voxel/voxel_edits.h"

namespace daub {

/// The whole voxels that `box` reaches into, in a space that counts voxels.
inline Box3 wholeVoxels(const Box3& box)
{
    return {glm::floor(box.min), glm::ceil(box.max)};
}

/// The same voxels in fewer boxes: those that meet or overlap along one axis, and are alike along the others, are one.
std::vector<Box3> joinedBoxes(std::vector<Box3> boxes);

/// Edits of `grid` for boxes in its grid space.
VoxelEdits editsOfBoxes(const VoxelGrid& grid, std::vector<Box3> boxes, bool fills);

} // namespace daub
