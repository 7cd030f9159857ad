#pragma once

#include "core/audit/flights.h"
#include "core/audit/walkable_floor.h"
#include "core/base/progress.h"

#include <queue>

#include <glm/gtc/type_precision.hpp>

namespace daub {

/// Where the player leaves the grid, or comes over the void.
struct Exit {
    Move move;
    glm::ivec2 way{};
    int floor = 0;      ///< The last one under the player.
    double reaches = 0; ///< The top of the highest wall that they would get over.
    bool needsJump = false;
};

/// The places that a player can get to from a start, and the ways there. All is in ground space.
class Reach {
public:
    /// Each may be left out.
    struct Watchers {
        std::function<void(const Exit&)> onExit;
        /// A move is blocked, or drops.
        std::function<void(Place from, glm::ivec2 way, const Move&)> onStop;
        std::function<bool()> isEnough;
    };

    Reach(Ground ground, Place start);

    Ground& ground() { return m_ground; }
    const Ground& ground() const { return m_ground; }

    /// Spreads out, nearest places first, until there are no more or that is enough. It jumps only once it has been
    /// everywhere that it can walk to.
    void explore(const Progress& progress, const Watchers& watchers = {});
    /// Takes the player from one place to another that they cannot get to, to explore on from there.
    void force(Place from, Place to) { arrive(from, to, true); }

    bool contains(Place place) const { return place.stance < m_arrivals.size() && m_arrivals[place.stance].isReached; }
    /// `place` must be reached.
    bool needsJump(Place place) const { return m_arrivals[place.stance].needsJump; }
    Place start() const { return m_start; }
    /// Where the player stands over `goal`, which is a point on a floor.
    std::optional<Place> placeOver(glm::dvec3 goal);
    Place nearestTo(glm::dvec3 point) const;
    std::optional<Place> nearestTo(glm::dvec3 point, const std::function<bool(Place)>& suits) const;

    /// No reached floor is higher from which the player could fly to `node`. Ask once all has been explored.
    int highestFloorAround(glm::ivec2 node);

    /// Each place from the start to `end`, which must be reached.
    std::vector<Place> trailTo(Place end) const;
    /// The same way as points under the foot, with its corners cut where the player can cut them.
    std::vector<glm::dvec3> routeTo(Place end);

    WalkableFloor floor();

private:
    struct Arrival {
        StanceId from = 0;
        glm::i16vec2 way{};
        bool isReached = false;
        bool isFlown = false;
        bool needsJump = false;
    };

    void arrive(Place from, Place to, bool isFlown);
    void walkFrom(Place from, const Watchers& watchers);
    void flyFrom(Place from, Takeoff takeoff, const Watchers& watchers);
    /// Adds the way along `trail`, which is all walked, except for its start.
    void addWalk(std::span<const Place> trail, std::vector<glm::dvec3>& route);
    /// Empty if walking straight at `to` does not get the player there.
    std::vector<glm::dvec3> straightLine(Place from, Place to);

    Ground m_ground;
    Place m_start;
    std::vector<Arrival> m_arrivals; ///< By stance.
    std::queue<Place> m_front;
    std::queue<Place> m_jumpsToTry;
    bool m_hasJumped = false;
    std::unordered_map<std::uint64_t, int> m_highestFloors; ///< Of those tiles that have been asked for.
};

} // namespace daub
