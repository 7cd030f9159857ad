#pragma once

#include "core/audit/reach.h"
#include "core/voxel/voxel_edits.h"

#include <map>

namespace daub {

// The edits that would mend a finding. They take ground space, and give the space of the voxels' file.

/// Up to the ceiling, or so high that the player gets onto it from nowhere: its top would lead over the other walls.
VoxelEdits wallAcross(Reach& reach, std::span<const Exit> exits);

/// A node from which the player falls, with the height of the floor that is missing there.
struct HoleNode {
    glm::ivec2 node{};
    int floor = 0;
    bool isAtRim = false;
};

/// The floor beside each node at which the player falls into any hole, by its x and z.
using RimFloors = std::map<std::pair<int, int>, int>;

/// All of the hole that `exits` lead into. Empty if it is vast or goes on to the side of the grid: then it is what lies
/// beyond the level's edge, and needs a wall.
std::vector<HoleNode> holeBeyond(Ground& ground, std::span<const Exit> exits, const RimFloors& rims);

/// Level with the floor around the hole.
VoxelEdits plugFor(const Ground& ground, std::span<const HoleNode> hole);

/// Down from `high` towards `low`.
VoxelEdits stairsBetween(Ground& ground, Place high, Place low);

VoxelEdits bridgeBetween(Ground& ground, Place from, Place to);

/// Room for the player with their foot at each of `feet`.
VoxelEdits tunnelAlong(const Ground& ground, std::span<const glm::dvec3> feet);

} // namespace daub
