#pragma once

#include "core/base/progress.h"
#include "core/collision/audit/finding.h"
#include "core/document/project.h"

namespace daub {

struct RepairOutcome {
    Collision collision; ///< The collision with the repairs added to its edits.
    std::size_t repaired = 0;
    std::vector<Finding> left; ///< As auditWalk finds them.
};

/// Repairs the routine findings, and any more that the repairs reveal. It leaves accepted findings alone, and any whose
/// repair would cut off a goal, bury the spawn or make a trap. Only a wall may cut off floor.
RepairOutcome repairAll(const Project& project, const Progress& progress = {});

} // namespace daub
