#pragma once

#include "core/collision/player/flights.h"

namespace daub {

/// How far a player's eyes are above the floor, in metres.
inline double eyeHeightOf(const Capsule& body)
{
    return 2 * body.halfHeight() - body.radius / 2;
}

/// A player who is steered over the voxels, by the same moves as the audit makes. Its interface is in world space, in
/// metres and seconds.
class Walker {
public:
    /// Stands on the floor below `spawn`, or throws as placeSpawn does.
    Walker(const PlacedVoxels& voxels, const Player& player, glm::dvec3 spawn);

    /// Moves the player, sliding along whatever is in the way. A player whose speed is 0 cannot steer a fall.
    void advance(glm::dvec3 velocity, double seconds);
    /// Does nothing in the air, on a steep slope, or for a player who does not jump.
    void jump();
    void returnToSpawn();

    glm::dvec3 foot() const;
    glm::dvec3 eye() const { return foot() + glm::dvec3(0, eyeHeightOf(m_ground.player().body), 0); }
    /// Whether the player has left the grid, through its bottom or its side, and so falls for ever.
    bool isOut() const { return m_isOut || (m_flight && m_height < -m_ground.step()); }
    /// Whether collision is off for lack of a floor; see Player::hovers.
    bool isHovering() const { return m_isHovering; }
    double secondsFallen() const { return m_flight ? m_flight->seconds : 0; }

private:
    struct Flight {
        Takeoff takeoff = Takeoff::Leap;
        double risePerSecond = 0; ///< In voxels a second.
        double seconds = 0;
    };

    void tick(glm::dvec3 velocity, double seconds);
    void shift(int axis, double voxels);
    void hover(glm::dvec2 way);

    Ground m_ground;
    Place m_spawn;
    Place m_place;
    glm::dvec2 m_offset{0}; ///< The player's offset from the node of m_place: half a voxel at most, unless they hover.
    double m_height = 0;    ///< The foot's height, in voxels. It lags behind the open span's, to smooth steps.
    std::optional<Flight> m_flight;
    bool m_isOut = false; ///< The player has left through the grid's side.
    bool m_isHovering = false;
};

} // namespace daub
