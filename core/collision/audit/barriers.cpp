#include "core/collision/audit/barriers.h"

#include "core/collision/repair/ramps.h"
#include "core/collision/repair/repairs.h"

#include <deque>
#include <map>

namespace daub {
namespace {

/// A step, slope, gap or wall between two places. `size` is in voxels, and `slope` is rise over run.
struct Barrier {
    Finding::Cause cause = Finding::Cause::StepTooHigh;
    Place from;
    Place to;
    double size = 0;
    double strain = 0;
    double slope = 0;
};

/// The highest rise, in voxels, that counts as a barrier. Anything higher is a wall.
double highestBarrier(const Ground& ground)
{
    return std::max(2 * ground.height(), 2 * ground.walkableClimb());
}

std::optional<Barrier> climbAt(Ground& ground, Place from, glm::ivec2 way)
{
    const auto isOpenAbove = [&](Place here, Place there) {
        return ground.span(there).foot <= ground.span(here).ceiling && !ground.span(there).isBottomless() &&
               ground.isInside(there.node, 0);
    };
    const auto floorOf = [&](Place place) { return ground.span(place).floor; };
    const auto stepTo = [&](Place top) {
        const double rise = floorOf(top) - ground.span(from).footing;
        return Barrier{Finding::Cause::StepTooHigh, from, top, rise, rise / std::max(ground.walkableClimb(), 1.0)};
    };
    const Move first = ground.stride(from, way);
    if (!isOpenAbove(from, first.to) || stepTo(first.to).size > highestBarrier(ground))
        return {};
    if (floorOf(first.to) - floorOf(from) > ground.step())
        return stepTo(first.to);

    // The ground rises a little at a time. It is followed for as long as it goes on doing so.
    constexpr std::size_t longest = 4096;
    const double patience = std::max(ground.radius() / 2, 1 / ground.walkableSlope()) + 1;
    std::vector climb{first.to};
    std::size_t top = 0;
    while (double(climb.size() - top) <= patience && climb.size() < longest) {
        const Place next = ground.stride(climb.back(), way).to;
        const int rise = floorOf(next) - floorOf(climb.back());
        if (!isOpenAbove(climb.back(), next) || rise < 0 || rise > ground.step())
            break;
        top = rise > 0 ? climb.size() : top;
        climb.push_back(next);
    }
    if (first.result == Move::Result::Blocked && double(top) <= ground.radius() / 2)
        return stepTo(climb[top]);
    // Over a short run, one voxel of the rise may be rounding.
    const double along = double(floorOf(climb[top]) - floorOf(first.to) - int(top < 8)) / std::max(double(top), 1.0);
    const double slope = std::max(along, ground.slopeAt(climb[top / 2]));
    return Barrier{Finding::Cause::TooSteep,        from, climb[top], stepTo(climb[top]).size,
                   slope / ground.steepestWalked(), slope};
}

std::optional<Barrier> gapAt(Ground& ground, Place from, glm::ivec2 way)
{
    const int floor = ground.span(from).floor;
    // About how far the player gets before they have fallen by a step.
    const Takeoff takeoff = ground.lift() > 0 ? Takeoff::Jump : Takeoff::Leap;
    const double seconds =
        std::sqrt(2 * ground.lift() / ground.gravity()) + std::sqrt(2 * ground.walkableClimb() / ground.gravity());
    const double crossed =
        2 * ground.radius() + seconds * airSpeed(ground.player(), takeoff) / ground.heightfield().voxelMetres();
    Place place = from;
    for (int done = 1; done < std::min(crossed + 3 * ground.height(), 4096.0); ++done) {
        const Move move = ground.glide(place, floor, way);
        if (move.result == Move::Result::Blocked || move.result == Move::Result::WalksOut)
            break;
        place = move.to;
        if (move.result != Move::Result::Stands || ground.span(place).floor < floor - ground.step())
            continue;
        const int overhang = int(std::ceil(ground.radius()));
        double width = 0;
        for (int offset = -overhang; offset <= done + overhang; ++offset) {
            const Heightfield::Drop drop =
                ground.heightfield().drop(ground.positionOf(from.node + way * offset, floor + ground.step()));
            width += int(!drop.startsInside && (!drop.floor || *drop.floor < floor - ground.step()));
        }
        width = std::max<double>(width, done);
        return Barrier{Finding::Cause::GapTooWide, from, place, width, width / crossed};
    }
    return {};
}

/// A wall, no thicker than the player is tall, that has the same floor under it and beyond it.
std::optional<Barrier> wallAt(Ground& ground, Place from, glm::ivec2 way)
{
    constexpr double leastStrain = 1e6; // Any step, slope or gap is easier.
    const int floor = ground.span(from).floor;
    for (int done = 1; done < ground.height() + 2 * ground.radius(); ++done) {
        const glm::ivec2 node = from.node + way * done;
        const Heightfield::Drop drop = ground.heightfield().drop(ground.positionOf(node, floor + ground.step()));
        if (!drop.startsInside && (!drop.floor || *drop.floor < floor - ground.step()))
            break;
        const Place beyond = ground.placeAt(node, floor);
        if (!ground.span(beyond).isBottomless() && std::abs(ground.span(beyond).floor - floor) <= ground.step())
            return Barrier{Finding::Cause::NoRoute, from, beyond, double(done), leastStrain + done};
    }
    return {};
}

std::optional<Barrier> barrierAt(Ground& ground, Place from, glm::ivec2 way, const Move& move)
{
    if (move.result == Move::Result::Blocked)
        return climbAt(ground, from, way);
    return ground.isDrop(from, move) ? gapAt(ground, from, way) : std::nullopt;
}

/// The barrier moved sideways to the middle of its width, looking up to twice the player's height each way. A wall
/// can be opened anywhere, so it is only moved clear of the corners.
Barrier middleOf(Ground& ground, const Barrier& barrier)
{
    const glm::ivec2 way = glm::sign(barrier.to.node - barrier.from.node);
    const bool isWall = barrier.cause == Finding::Cause::NoRoute;
    std::deque alike{barrier};
    for (const int side : {-1, 1}) {
        Place place = barrier.from;
        for (int done = 0; done < 2 * (isWall ? ground.radius() : ground.height()); ++done) {
            const Move aside = ground.move(place, glm::ivec2(way.y, way.x) * side);
            if (aside.result != Move::Result::Stands || ground.isDrop(place, aside))
                break;
            place = aside.to;
            const std::optional<Barrier> next =
                isWall ? wallAt(ground, place, way) : barrierAt(ground, place, way, ground.move(place, way));
            if (!next || next->cause != barrier.cause || next->size != barrier.size)
                break;
            alike.insert(side < 0 ? alike.begin() : alike.end(), *next);
        }
    }
    return alike[alike.size() / 2];
}

/// Extends a slope down to its foot. A jump takes the player part of the way up, so it is first met higher.
Barrier fromItsFoot(Ground& ground, Barrier slope)
{
    const glm::ivec2 down = glm::sign(slope.from.node - slope.to.node);
    while (slope.cause == Finding::Cause::TooSteep && !ground.hasFooting(slope.from)) {
        const Move move = ground.stride(slope.from, down);
        if (move.result != Move::Result::Stands || ground.isDrop(slope.from, move))
            break;
        slope.from = move.to;
        slope.size = ground.span(slope.to).floor - ground.span(slope.from).footing;
        slope.slope = std::max(slope.slope, ground.slopeAt(slope.from));
    }
    return slope;
}

Obstacle obstacleOfWall(const Ground& ground, const Barrier& wall)
{
    const Heightfield& heightfield = ground.heightfield();
    const int floor = std::max(ground.span(wall.from).floor, ground.span(wall.to).floor);
    const glm::ivec2 way = glm::sign(wall.to.node - wall.from.node);
    std::vector<glm::dvec3> feet;
    Box3 bounds;
    for (glm::ivec2 node = wall.from.node; node != wall.to.node + way; node += way) {
        feet.push_back(ground.positionOf(node, floor));
        bounds.add(heightfield.toWorld(feet.back()));
    }
    return {{.cause = wall.cause,
             .position = heightfield.toWorld(feet.front()),
             .bounds = bounds,
             .repair = tunnelAlong(ground, feet)},
            wall.strain};
}

Obstacle obstacleOf(Ground& ground, const Barrier& barrier)
{
    if (barrier.cause == Finding::Cause::NoRoute)
        return obstacleOfWall(ground, barrier);
    const auto& [cause, from, to, size, strain, slope] = barrier;
    const Heightfield& heightfield = ground.heightfield();
    const auto onFloor = [&](Place place) { return ground.positionOf(place.node, ground.span(place).floor); };
    const bool isGap = cause == Finding::Cause::GapTooWide;
    // A player who is stopped by a rise is still a radius short of it.
    const glm::ivec2 ahead = isGap ? glm::ivec2(0) : glm::sign(to.node - from.node) * int(ground.radius());
    const glm::dvec3 middle = (onFloor(from) + onFloor(to)) / 2.0 + glm::dvec3(ahead.x, 0, ahead.y);
    return {{.cause = cause,
             .position = heightfield.toWorld(middle),
             .size = size * heightfield.voxelMetres(),
             .degrees = glm::degrees(std::atan(slope)),
             .repair = isGap ? bridgeBetween(ground, from, to) : stairsBetween(ground, to, from)},
            strain};
}

} // namespace

std::vector<std::optional<Obstacle>> findBarriers(Reach reach, const std::vector<glm::dvec3>& goals,
                                                  const Progress& progress)
{
    std::multimap<double, Barrier> waiting;                 // By strain, so the easiest is first.
    std::map<OpenSpanId, Barrier> crossed;                  // By the open span that each leads to.
    std::vector<std::pair<Place, glm::ivec2>> blockedMoves; // Walls are looked behind only when nothing else is left.
    const auto onStop = [&](Place from, glm::ivec2 way, const Move& move) {
        if (move.result == Move::Result::Blocked)
            blockedMoves.emplace_back(from, way);
        if (const std::optional<Barrier> barrier = barrierAt(reach.ground(), from, way, move))
            waiting.emplace(barrier->strain, *barrier);
    };
    reach.forEachStop(onStop);
    std::vector<std::optional<Obstacle>> obstacles(goals.size());
    for (std::size_t left = goals.size();;) {
        reach.explore(progress, {.onStop = onStop});
        for (std::size_t goal = 0; goal < goals.size(); ++goal) {
            const std::optional<Place> end = obstacles[goal] ? std::nullopt : reach.placeOver(goals[goal]);
            if (!end)
                continue;
            const Barrier* hardest = nullptr;
            for (const Place place : reach.trailTo(*end))
                if (const auto found = crossed.find(place.span);
                    found != crossed.end() && (!hardest || found->second.strain > hardest->strain))
                    hardest = &found->second;
            if (!hardest)
                continue;
            obstacles[goal] =
                obstacleOf(reach.ground(), fromItsFoot(reach.ground(), middleOf(reach.ground(), *hardest)));
            --left;
        }
        const auto dropReached = [&] {
            while (!waiting.empty() && reach.contains(waiting.begin()->second.to))
                waiting.erase(waiting.begin());
        };
        dropReached();
        if (left > 0 && (waiting.empty() || waiting.begin()->second.cause == Finding::Cause::NoRoute)) {
            const glm::dvec3 goal = goals[std::ranges::find_if(obstacles, std::logical_not()) - obstacles.begin()];
            for (const auto& [from, way] : std::exchange(blockedMoves, {}))
                // Of equally thick walls, the one that is nearest to the goal comes first.
                if (const std::optional<Barrier> wall = wallAt(reach.ground(), from, way))
                    waiting.emplace(wall->strain + 1e-6 * glm::distance(reach.ground().footOf(from), goal), *wall);
            dropReached();
        }
        if (left == 0 || waiting.empty())
            return obstacles;
        const Barrier next = waiting.extract(waiting.begin()).mapped();
        crossed[next.to.span] = next;
        reach.force(next.from, next.to);
    }
}

} // namespace daub
