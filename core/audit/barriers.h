#pragma once

#include "core/audit/finding.h"
#include "core/audit/reach.h"

namespace daub {

/// What keeps a player from a goal.
struct Hindrance {
    Finding finding;
    /// How many times the player would have to be more able, to get past it.
    double strain = 1;
};

/// Rise over run. Even with no limit on slopes, one is too steep that rises by a step under the front of the capsule.
double steepestWalked(const Ground& ground);

/// For each goal, the step, slope or gap that is hardest on the route where that is least hard. None where climbing and
/// crossing such things do not lead there. The goals are on their floors, in ground space.
std::vector<std::optional<Hindrance>> findBarriers(Ground ground, Place start, const std::vector<glm::dvec3>& goals,
                                                   const Progress& progress);

} // namespace daub
