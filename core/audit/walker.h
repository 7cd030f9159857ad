#pragma once

#include "core/audit/ground.h"

namespace daub {

/// A player who is steered over the voxels, by the moves that the audit makes. All that it takes and gives is in the
/// world, in metres and seconds.
class Walker {
public:
    /// Stands on the floor below `spawn`, or throws as placeSpawn does.
    Walker(const PlacedVoxels& voxels, const Player& player, glm::dvec3 spawn);

    /// Slides along what is in the way. There is no steering during a fall.
    void advance(glm::dvec3 velocity, double seconds);
    void returnToSpawn();

    glm::dvec3 foot() const;
    glm::dvec3 eye() const { return foot() + glm::dvec3(0, m_eyeHeight, 0); }
    /// Has left the grid, through its bottom or its side, and falls for ever.
    bool isOut() const { return m_isOut; }
    double secondsFallen() const { return m_secondsFallen.value_or(0); }

private:
    void shift(int axis, double voxels);

    Ground m_ground;
    double m_eyeHeight;
    Place m_spawn;
    Place m_place;
    glm::dvec2 m_offset{0}; ///< From the place's node, by half a voxel at most.
    double m_height = 0;    ///< It trails the stance's, so that steps are smooth.
    std::optional<double> m_secondsFallen;
    bool m_isOut = false;
};

} // namespace daub
