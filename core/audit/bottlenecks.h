#pragma once

#include "core/audit/finding.h"
#include "core/audit/reach.h"

namespace daub {

/// A goal that the player cannot reach.
struct MissedGoal {
    std::size_t index = 0;
    glm::dvec3 position{}; ///< On its floor, in ground space.
};

/// Says what keeps the player from each goal, by trying thinner and lower players, and by taking them over steps,
/// slopes and gaps. Goals that are stopped at one place share a finding. `reach` is the player's own, explored in full,
/// and `spawn` is in ground space.
std::vector<Finding> findBottlenecks(const Reach& reach, glm::dvec3 spawn, const std::vector<MissedGoal>& goals,
                                     const Progress& progress);

} // namespace daub
