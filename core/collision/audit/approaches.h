#pragma once

#include "core/collision/player/reach.h"

namespace daub {

/// Tries whether a smaller player gets to a goal that the real player misses. The smaller one is taken to get wherever
/// the real one does, so only the goal's surroundings need to be searched. Positions are in ground space.
class Approach {
public:
    /// `real` must have been explored fully.
    Approach(Reach& real, const Player& smaller) : m_real(real), m_ground(real.ground().forPlayer(smaller)) {}

    /// The foot's positions from where the real player gets to `goal`, which is on a floor. Empty if there is no way.
    std::vector<glm::dvec3> trailTo(glm::dvec3 goal, const Progress& progress);

    /// Where this player gets within `nodes`. None if the real one does not get there at all.
    std::optional<Reach> explore(const Rect& nodes, const Progress& progress);

    /// The nodes of `area`, and those within a flight of it.
    Rect withinFlightOf(const Box2& area) const;

private:
    bool isReallyReached(Place place);
    /// The area that is searched back from `goal` until the real player is met. Empty if they are never met. The search
    /// is generous: it allows every move that a player could make, and some more.
    Box2 areaBackFrom(glm::dvec3 goal, const Progress& progress);

    Reach& m_real;
    Ground m_ground;
    std::optional<Reach> m_everywhere;
};

} // namespace daub
