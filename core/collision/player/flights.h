#pragma once

#include "core/collision/player/ground.h"

namespace daub {

/// How the player leaves the ground: by walking off a ledge, or by jumping.
enum class Takeoff { Leap, Jump };

/// The horizontal speed in the air, in metres a second. A player with no speed jumps at that of Player::viewer().
double airSpeed(const Player& player, Takeoff takeoff);

/// The longest horizontal distance over which the audit follows a flight, in voxels.
double longestFlight(const Ground& ground);

/// A move in the air. The player can slow down there, so they may come down on any place that they pass over.
struct FlightMove {
    Place from;
    Move move;
    double height = 0; ///< The highest that the foot can be after the move, in voxels.
};

/// Whether a takeoff could get the player anywhere that `move` does not.
bool invitesTakeoff(const Ground& ground, Place from, const Move& move);

/// Simulates a flight from `start` along each axis and diagonal where a takeoff could help, and visits each move.
void forEachFlightMove(Ground& ground, Place start, Takeoff takeoff,
                       const std::function<void(const FlightMove&)>& visit);

} // namespace daub
