#pragma once

#include "core/collision/edits/voxel_edits.h"
#include "core/collision/player/reach.h"

#include <map>

namespace daub {

// The edits that would mend a finding. Arguments are in ground space, and edits in the space of the voxel file.

/// A wall across `exits`, up to the ceiling or too high to get onto, since its top could lead over other walls.
VoxelEdits wallAcross(Reach& reach, std::span<const Exit> exits);

/// A node from which the player falls, with the height of the floor that is missing there, in voxels.
struct HoleNode {
    glm::ivec2 node{};
    int floor = 0;
    bool isAtRim = false;
};

/// The heights of the floors beside each node at which the player falls into a hole, by the node's x and z.
using RimFloors = std::multimap<std::pair<int, int>, int>;

RimFloors rimFloorsOf(std::span<const Exit> exits);

/// The nodes of the whole hole that `exits` lead into. Empty if the hole is vast or reaches the side of the grid: then
/// it is the void beyond the level's edge, and needs a wall. `rims` are those of all holes.
std::vector<HoleNode> holeBeyond(Ground& ground, std::span<const Exit> exits, const RimFloors& rims);

/// A slab that fills the hole, level with the floor around it.
VoxelEdits plugFor(const Ground& ground, std::span<const HoleNode> hole);

/// Stairs that lead down from `high` towards `low`, or a ramp where steps would not help.
VoxelEdits stairsBetween(Ground& ground, Place high, Place low);

VoxelEdits bridgeBetween(Ground& ground, Place from, Place to);

/// Carves room for the player to stand at each of `feet`.
VoxelEdits tunnelAlong(const Ground& ground, std::span<const glm::dvec3> feet);

} // namespace daub
