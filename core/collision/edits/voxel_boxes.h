#pragma once

#include "core/collision/edits/voxel_edits.h"

namespace daub {

/// Rounds `box`, which is measured in voxels, outwards to whole voxels.
inline Box3 wholeVoxels(const Box3& box)
{
    return {glm::floor(box.min), glm::ceil(box.max)};
}

/// Merges boxes that touch or overlap along one axis and have the same extent along the other two.
std::vector<Box3> joinedBoxes(std::vector<Box3> boxes);

/// Fill or carve edits, in the file's space, for `boxes` that are measured in voxels from the corner of `grid`.
VoxelEdits editsOfBoxes(const VoxelGrid& grid, std::vector<Box3> boxes, bool fills);

} // namespace daub
