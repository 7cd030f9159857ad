#pragma once

#include "core/collision/collision.h"

#include <functional>

namespace daub {

/// A grid from the origin, whose voxels are solid where `isSolid` says so.
VoxelFile voxelsWhere(glm::ivec3 blocks, double voxelSize, const std::function<bool(glm::ivec3)>& isSolid);

/// 4 × 2 × 4 m of 0.25 m voxels: a floor up to 0.5 m, and on it a block from (2, 0.5, 0) to (4, 1.5, 2).
VoxelFile floorWithBlock();

/// An audit setup for Player::walker(), with no search for traps.
AuditSetup walkerAt(std::optional<glm::dvec3> spawn, const std::vector<Goal>& goals = {});

/// A sealed room of 5 cm voxels, from the origin to x = 6 and z = 4. Its shell is 0.2 m thick, and fills the grid.
class TestRoom {
public:
    TestRoom() = default;
    explicit TestRoom(double height) : m_height(height) {}

    TestRoom& add(glm::dvec3 min, glm::dvec3 max);
    TestRoom& cut(glm::dvec3 min, glm::dvec3 max);
    /// Adds a wall across the room, from x = 3 to 3.2.
    TestRoom& divided() { return add({3, 0, 0}, {3.2, m_height, 4}); }

    /// The room's collision, with Player::walker() spawning at (1, 1, 2).
    Collision collision() const;

private:
    double m_height = 3;
    std::vector<std::pair<Box3, bool>> m_edits;
};

} // namespace daub
