#pragma once

#include "core/audit/finding.h"
#include "core/base/progress.h"
#include "core/voxel/placed_voxels.h"

namespace daub {

class Level;

/// Mesh that has no voxel within `tolerance`, and voxels at the open air that have no mesh within it. Mesh that is
/// more than `margin` outside the grid is scenery, and is passed over. So are the backs of thick walls and floors.
std::vector<Finding> findMismatches(const Level& level, const PlacedVoxels& voxels, double tolerance, double margin,
                                    const Progress& progress);

} // namespace daub
