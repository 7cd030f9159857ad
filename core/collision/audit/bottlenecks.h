#pragma once

#include "core/collision/audit/finding.h"
#include "core/collision/player/reach.h"

namespace daub {

/// A goal that the player cannot reach.
struct MissedGoal {
    std::size_t index = 0;
    glm::dvec3 position{}; ///< On the goal's floor, in ground space.
};

/// Finds what keeps the player from each goal, by trying thinner and lower players, and by forcing them over steps,
/// slopes and gaps. Goals that are blocked at one place share a finding. `reach` is the real player's, fully explored.
std::vector<Finding> findBottlenecks(Reach& reach, const std::vector<MissedGoal>& goals, const Progress& progress);

} // namespace daub
