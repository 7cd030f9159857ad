#include "core/collision/player/flights.h"

#include "core/base/small_list.h"

#include <numbers>

namespace daub {
namespace {

constexpr int mostMoves = 2048;
constexpr double longestFallSeconds = 1.5;
/// A player who hovers could get anywhere, which would bury the hole that is to blame under other findings. So they are
/// followed only for about as far as a jump carries.
constexpr double longestHoverSeconds = 0.5;

void flyAlong(Ground& ground, Place start, glm::ivec2 direction, Takeoff takeoff,
              const std::function<void(const FlightMove&)>& visit)
{
    const OpenSpan span = ground.span(start);
    const bool isDiagonal = direction.x != 0 && direction.y != 0;
    const double secondsPerMove = ground.heightfield().voxelMetres() / airSpeed(ground.player(), takeoff) /
                                  (isDiagonal ? std::numbers::sqrt2 : 1);
    double height = takeoff == Takeoff::Jump ? std::min<double>(span.floor + ground.lift(), span.ceiling) : span.foot;
    // The time since the jump's apex. While it is negative the foot is held at the apex, as a slower player's could be.
    double seconds =
        takeoff == Takeoff::Jump ? -std::sqrt(2 * std::max(height - span.floor, 0.0) / ground.gravity()) : 0;
    double hoverLeft = takeoff == Takeoff::Leap && ground.player().hovers ? longestHoverSeconds : 0;
    Place place = start;
    for (int done = 0; done < mostMoves && seconds < longestFallSeconds && height + ground.step() > 0; ++done) {
        const glm::ivec2 way = !isDiagonal ? direction : direction * glm::ivec2(done % 2, 1 - done % 2);
        height -= ground.gravity() * std::max(seconds + secondsPerMove / 2, 0.0) * secondsPerMove;
        seconds += secondsPerMove;
        const Move move = ground.glide(place, height, way);
        if (move.result == Move::Result::Blocked)
            return;
        const OpenSpan& there = ground.span(move.to);
        // A player who hovers never comes down from so high.
        if (move.result == Move::Result::Stands && ground.isOverVoid(there, span.foot))
            return;
        if (there.ceiling < height) {
            height = there.ceiling;
            seconds = std::max(seconds, 0.0);
        }
        if (move.result == Move::Result::FallsOut && hoverLeft > 0) {
            hoverLeft -= secondsPerMove;
            seconds = -secondsPerMove;
        }
        visit({place, move, height});
        if (move.result == Move::Result::WalksOut || height <= there.foot)
            return;
        place = move.to;
    }
}

} // namespace

double airSpeed(const Player& player, Takeoff takeoff)
{
    return player.speed > 0 || takeoff == Takeoff::Leap ? player.speed : Player::viewer().speed;
}

double longestFlight(const Ground& ground)
{
    const double speed = airSpeed(ground.player(), ground.lift() > 0 ? Takeoff::Jump : Takeoff::Leap);
    const double seconds =
        std::max(std::sqrt(2 * ground.lift() / ground.gravity()), ground.player().hovers ? longestHoverSeconds : 0) +
        longestFallSeconds;
    return std::min<double>(speed * seconds / ground.heightfield().voxelMetres(), mostMoves);
}

bool invitesTakeoff(const Ground& ground, Place from, const Move& move)
{
    const OpenSpan& here = ground.span(from);
    const OpenSpan& there = ground.span(move.to);
    const bool hasLedgeOverhead = there.ceiling + ground.height() < here.floor + ground.walkableClimb();
    return move.result != Move::Result::Stands || there.floor < here.floor - 1 || hasLedgeOverhead;
}

void forEachFlightMove(Ground& ground, Place start, Takeoff takeoff,
                       const std::function<void(const FlightMove&)>& visit)
{
    if (takeoff == Takeoff::Jump ? ground.lift() == 0 : ground.player().speed == 0)
        return;
    SmallList<glm::ivec2, 8> directions;
    for (const glm::ivec2& way : groundWays) {
        const Move move = ground.move(start, way);
        if (!(takeoff == Takeoff::Jump ? invitesTakeoff(ground, start, move) : ground.isDrop(start, move)))
            continue;
        for (qsizetype index = directions.size(); way.y != 0 && index-- > 0;)
            if (directions[index].y == 0)
                directions.push_back(directions[index] + way);
        directions.push_back(way);
    }
    if (directions.empty() || (takeoff == Takeoff::Jump && !ground.hasFooting(start)))
        return;
    for (const glm::ivec2& direction : directions)
        flyAlong(ground, start, direction, takeoff, visit);
}

} // namespace daub
