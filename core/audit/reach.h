#pragma once

#include "core/audit/ground.h"
#include "core/audit/walkable_floor.h"
#include "core/base/progress.h"

#include <queue>

namespace daub {

/// The places that a player can get to from a start, and the ways there. All is in ground space.
class Reach {
public:
    /// Is told of each move that leaves the grid.
    using ExitHandler = std::function<void(Place from, const Move&)>;

    Reach(Ground ground, Place start);

    Ground& ground() { return m_ground; }
    const Ground& ground() const { return m_ground; }

    /// Spreads out, nearest places first, until there are no more or `isEnough` says so.
    void explore(const Progress& progress, const ExitHandler& onExit = {}, const std::function<bool()>& isEnough = {});

    bool contains(Place place) const
    {
        return place.stance < m_arrivals.size() && m_arrivals[place.stance].way != Arrival::never;
    }
    /// Where the player stands over `goal`, which is a point on a floor.
    std::optional<Place> placeOver(glm::dvec3 goal);
    Place nearestTo(glm::dvec3 point) const;

    /// Each place from the start to `end`, which must be reached.
    std::vector<Place> trailTo(Place end) const;
    /// The same way as points under the foot, with its corners cut where the player can cut them.
    std::vector<glm::dvec3> routeTo(Place end);

    WalkableFloor floor() const;

private:
    struct Arrival {
        static constexpr std::uint8_t never = 255;

        StanceId from = 0;
        std::uint8_t way = never;
    };

    void arrive(Place place, Arrival arrival);
    /// Empty if walking straight at `to` does not get the player there.
    std::vector<glm::dvec3> straightLine(Place from, Place to);

    Ground m_ground;
    Place m_start;
    std::deque<Arrival> m_arrivals; ///< By stance.
    std::queue<Place> m_front;
};

} // namespace daub
