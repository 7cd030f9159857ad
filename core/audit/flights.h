#pragma once

#include "core/audit/ground.h"

namespace daub {

/// How the player leaves the ground: by walking off a ledge, or by jumping.
enum class Takeoff { Leap, Jump };

/// In metres a second. One who has no speed of their own still gets forward in a jump.
double airSpeed(const Player& player, Takeoff takeoff);

/// No flight that the audit follows goes farther, in voxels.
double longestFlight(const Ground& ground);

/// A move in the air. The player can slow down there, so they may come down on any place that they pass over.
struct FlightMove {
    Place from;
    Move move;
    double height = 0; ///< The highest that the foot can be there.
};

/// Whether a takeoff could get the player anywhere that `move` does not.
bool invitesTakeoff(const Ground& ground, Place from, const Move& move);

/// Flies from `start` along each axis and diagonal that invites it.
void forEachFlightMove(Ground& ground, Place start, Takeoff takeoff,
                       const std::function<void(const FlightMove&)>& visit);

} // namespace daub
