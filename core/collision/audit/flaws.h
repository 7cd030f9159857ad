#pragma once

#include "core/collision/audit/finding.h"
#include "core/collision/player/reach.h"
#include "core/document/project.h"

namespace daub {

// The flaws that scanning leaves. `reach` must have been explored fully.

/// Finds small islands that the player walks into. Platforms, the level's own meshes and the user's fills are none.
std::vector<Finding> findFloaters(Reach& reach, const Project& project, const Progress& progress);

/// Finds ragged gaps in the floor that are too narrow to fall through.
std::vector<Finding> findWeakFloors(Reach& reach, const Collision& collision, const Progress& progress);

/// Finds where the fly camera's ball gets outdoors, other than at the holes, leaks and weak floors in `known`. There
/// are none if the player is outdoors or can walk there.
std::vector<Finding> findOpenings(const Ground& ground, const WalkableFloor& floor, const std::vector<Finding>& known,
                                  const Progress& progress);

/// A finding that fills `box`, which is in ground space.
inline Finding flawIn(Finding::Cause cause, const Box3& box, const Heightfield& heightfield, VoxelEdits repair)
{
    return {.cause = cause,
            .position = heightfield.toWorld(box.centre()),
            .size = std::max({box.size().x, box.size().y, box.size().z}) * heightfield.voxelMetres(),
            .bounds = transformBox(heightfield.worldFromGround(), box),
            .repair = std::move(repair)};
}

} // namespace daub
