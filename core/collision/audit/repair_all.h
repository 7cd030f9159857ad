#pragma once

#include "core/base/progress.h"
#include "core/collision/audit/finding.h"

namespace daub {

struct RepairOutcome {
    Collision collision; ///< The collision with the repairs added to its edits.
    std::size_t repaired = 0;
    std::vector<Finding> left;
};

/// Closes the holes and leaks, and any more that the repairs reveal. It leaves accepted findings alone, and any whose
/// repair would cut off a goal or bury the spawn.
RepairOutcome repairExits(const Collision& collision, const Progress& progress = {});

} // namespace daub
