#pragma once

#include "core/audit/finding.h"
#include "core/audit/walkable_floor.h"
#include "core/document/project.h"

namespace daub {

class Reach;

struct AuditReport {
    std::shared_ptr<const WalkableFloor> floor;
    std::vector<bool> reachesGoal;
    std::vector<bool> goalNeedsJump; ///< It is reached, but not by walking.
    /// By cause, and then the largest first.
    std::vector<Finding> findings;
    std::shared_ptr<Reach> reach;

    /// From the spawn to as near `point` as the player gets, in the world. For one thread at a time.
    std::vector<glm::dvec3> routeTo(glm::dvec3 point) const;
};

/// Walks the project's player over its voxels from its spawn, both of which it must have.
AuditReport audit(const Project& project, const Progress& progress = {});

/// Only the holes, the leaks and which goals are reached, which takes less time.
AuditReport auditExits(const Collision& collision, const Progress& progress = {});

} // namespace daub
