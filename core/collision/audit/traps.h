#pragma once

#include "core/collision/audit/finding.h"
#include "core/collision/player/reach.h"

namespace daub {

/// Finds the places in `reach` from which no way leads back to its start. `reach` must be fully explored.
std::vector<Finding> findTraps(Reach& reach, const Progress& progress);

} // namespace daub
