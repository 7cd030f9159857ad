#pragma once

#include "core/audit/finding.h"
#include "core/base/progress.h"

namespace daub {

struct RepairOutcome {
    Collision collision; ///< With the further edits.
    std::size_t repaired = 0;
    std::vector<Finding> left;
};

/// Closes the holes and leaks, and those that come to light by that. It leaves the accepted ones, and any whose repair
/// would cut off a goal or bury the spawn.
RepairOutcome repairExits(const Collision& collision, const Progress& progress = {});

} // namespace daub
