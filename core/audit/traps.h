#pragma once

#include "core/audit/finding.h"
#include "core/audit/reach.h"

namespace daub {

/// The parts of `reach`, which is explored in full, from which no way leads back to its start.
std::vector<Finding> findTraps(Reach& reach, const Progress& progress);

} // namespace daub
