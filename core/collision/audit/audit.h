#pragma once

#include "core/collision/audit/finding.h"
#include "core/collision/player/walkable_floor.h"
#include "core/document/project.h"

namespace daub {

class Reach;

struct AuditReport {
    std::shared_ptr<const WalkableFloor> floor;
    std::vector<bool> reachesGoal;
    std::vector<bool> goalNeedsJump; ///< For each goal: it is reached, but not by walking alone.
    /// Sorted by cause, and then with the largest first.
    std::vector<Finding> findings;
    std::shared_ptr<Reach> reach;

    /// The route from the spawn to the reachable place nearest `point`, in world space. Not thread-safe.
    std::vector<glm::dvec3> routeTo(glm::dvec3 point) const;
};

/// Brings the report's findings of broken probes up to date.
void checkProbes(AuditReport& report, const Project& project);

/// Walks the project's player over its voxels, starting at the spawn. The project must have voxels and a spawn.
AuditReport audit(const Project& project, const Progress& progress = {});

/// A quicker audit, which does not find what blocks a goal, broken probes or mismatches.
AuditReport auditWalk(const Project& project, const Progress& progress = {});

/// The quickest audit, which finds only the holes, the leaks and which goals are reached.
AuditReport auditExits(const Collision& collision, const Progress& progress = {});

} // namespace daub
