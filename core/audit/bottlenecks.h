#pragma once

#include "core/audit/finding.h"
#include "core/audit/reach.h"

namespace daub {

/// A goal that the player cannot reach.
struct MissedGoal {
    std::size_t index = 0;
    glm::dvec3 position{}; ///< On its floor, in ground space.
};

/// Says what keeps the player from each goal, by trying thinner and lower players. Goals that are stopped at one place
/// share a finding. `reach` is the player's own, explored in full, and `spawn` is in ground space.
std::vector<Finding> findBottlenecks(const std::shared_ptr<Columns>& columns, const Player& player, glm::dvec3 spawn,
                                     const Reach& reach, const std::vector<MissedGoal>& goals,
                                     const Progress& progress);

} // namespace daub
