#pragma once

#include "core/audit/finding.h"
#include "core/base/progress.h"

namespace daub {

class Level;

/// Mesh that has no voxel within the tolerance, and voxels at the open air that have no mesh within it. Mesh that is
/// more than a player's height outside the grid is scenery, and is passed over. So are the backs of thick walls and
/// floors, and what the edits have filled or carved.
std::vector<Finding> findMismatches(const Level& level, const Collision& collision, const Progress& progress);

} // namespace daub
