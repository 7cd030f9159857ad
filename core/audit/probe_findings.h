#pragma once

#include "core/audit/finding.h"
#include "core/document/project.h"

namespace daub {

/// One for each probe that does not do what it expects.
std::vector<Finding> findBrokenProbes(const Project& project);

} // namespace daub
