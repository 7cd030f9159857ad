#pragma once

#include "core/collision/audit/finding.h"
#include "core/collision/player/reach.h"

namespace daub {

/// Explores all of `reach`, and returns its holes and leaks.
std::vector<Finding> findExits(Reach& reach, const Progress& progress);

} // namespace daub
