#pragma once

#include "core/base/progress.h"
#include "core/collision/player/flights.h"
#include "core/collision/player/walkable_floor.h"

#include <queue>

#include <glm/gtc/type_precision.hpp>

#include <climits>

namespace daub {

/// A move that takes the player out of the grid's side, or over a bottomless drop.
struct Exit {
    Move move;
    glm::ivec2 way{};
    int floor = 0;      ///< The height of the last floor under the player, in voxels.
    double reaches = 0; ///< The top of the highest wall that the player would get over here, in voxels.
    bool needsJump = false;
};

/// The places that a player can get to from a start, and the routes to them. Positions are in ground space.
class Reach {
public:
    /// Optional callbacks for explore().
    struct Watchers {
        std::function<void(const Exit&)> onExit;
        /// Called when a move is blocked, or falls by more than a step.
        std::function<void(Place from, glm::ivec2 way, const Move&)> onStop;
        std::function<bool()> isEnough;
    };

    Reach(Ground ground, Place start);
    /// Starts from all of `starts`, which must not be empty, and keeps within `nodes`.
    Reach(Ground ground, std::span<const Place> starts, const Rect& nodes);

    Ground& ground() { return m_ground; }
    const Ground& ground() const { return m_ground; }

    /// Searches breadth first, until no place is left or `isEnough` returns true. Jumps are tried only once every place
    /// within walking reach has been visited.
    void explore(const Progress& progress, const Watchers& watchers = {});
    /// Marks `to` as reached from `from`, though the player cannot make that move, so that explore() goes on there.
    void force(Place from, Place to) { arrive(from, to, true); }

    bool contains(Place place) const { return place.span < m_arrivals.size() && m_arrivals[place.span].isReached; }
    /// Whether the player gets to `place` only by jumping. `place` must have been reached.
    bool needsJump(Place place) const { return m_arrivals[place.span].needsJump; }
    /// Calls `onStop` for each move from a reached place that is blocked or drops, as explore() would have.
    void forEachStop(const decltype(Watchers::onStop)& onStop);
    Place start() const { return m_start; }
    /// The reached place at `goal`, which is a point on a floor. None if the goal is not reached.
    std::optional<Place> placeOver(glm::dvec3 goal);
    Place nearestTo(glm::dvec3 point) const;
    std::optional<Place> nearestTo(glm::dvec3 point, const std::function<bool(Place)>& suits) const;

    /// An upper bound on the reached floors within flying range of `node`, in voxels. Call it after exploring fully.
    int highestFloorAround(glm::ivec2 node);

    /// Each place from a start to `end`, which must be reached.
    std::vector<Place> trailTo(Place end) const;
    /// The trail to `end` as foot positions, straightened wherever the player can walk straight.
    std::vector<glm::dvec3> routeTo(Place end);

    WalkableFloor floor();

private:
    struct Arrival {
        OpenSpanId from = 0;
        glm::i16vec2 way{};
        bool isReached = false;
        bool isFlown = false;
        bool needsJump = false;
    };

    void arrive(Place from, Place to, bool isFlown);
    void walkFrom(Place from, const Watchers& watchers);
    void flyFrom(Place from, Takeoff takeoff, const Watchers& watchers);
    /// Appends the straightened `trail` to `route`. Every place in it but the first must have been reached on foot.
    void addWalk(std::span<const Place> trail, std::vector<glm::dvec3>& route);
    /// The foot positions along a straight walk. Empty if walking straight at `to` does not get the player there.
    std::vector<glm::dvec3> straightLine(Place from, Place to);

    Ground m_ground;
    Place m_start;
    Rect m_nodes{glm::ivec2(INT_MIN), glm::ivec2(INT_MAX)};
    std::vector<Arrival> m_arrivals; ///< Indexed by OpenSpanId.
    std::queue<Place> m_front;
    std::queue<Place> m_jumpsToTry;
    bool m_hasJumped = false;
    std::unordered_map<std::uint64_t, int> m_highestFloors; ///< A cache of each tile's highest reached floor.
};

} // namespace daub
