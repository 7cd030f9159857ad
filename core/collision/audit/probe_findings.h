#pragma once

#include "core/collision/audit/finding.h"
#include "core/document/project.h"

namespace daub {

/// A finding for each probe whose result contradicts its expectation.
std::vector<Finding> findBrokenProbes(const Project& project);

} // namespace daub
