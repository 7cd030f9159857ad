#pragma once

#include "core/collision/audit/finding.h"
#include "core/collision/player/reach.h"

namespace daub {

/// What keeps a player from a goal.
struct Obstacle {
    Finding finding;
    /// How far the obstacle exceeds the player's ability, as a ratio: 2 for a step twice as high as they can climb.
    double strain = 1;
};

/// For each goal, the worst obstacle (step, slope, gap or wall) on the easiest route to it. None if crossing such
/// obstacles does not lead there. The goals are points on their floors, in ground space. `reach` must have been
/// explored fully.
std::vector<std::optional<Obstacle>> findBarriers(Reach reach, const std::vector<glm::dvec3>& goals,
                                                  const Progress& progress);

} // namespace daub
