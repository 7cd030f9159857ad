#pragma once

#include "core/audit/finding.h"
#include "core/audit/reach.h"

namespace daub {

/// Explores all of `reach`, and returns its holes and leaks.
std::vector<Finding> findExits(Reach& reach, const Progress& progress);

} // namespace daub
