#pragma once

#include "core/collision/scan/scan.h"
#include "core/collision/voxels/placed_voxels.h"

namespace daub {

/// Corrects `placement` so that the scan's floor lies at y = 0, and its walls along the axes. The floor is the lowest
/// large plane that is tilted by less than 45°. Throws if there is none.
VoxelPlacement levelled(const Scan& scan, const VoxelPlacement& placement);

/// Corrects `placement` so that three points of the world lie at y = 0, with `above` over them. Throws if they are
/// nearly in a line.
VoxelPlacement levelledThrough(const VoxelPlacement& placement, const Triangle3& floor, glm::dvec3 above);

/// `placement` grown about the world's origin, so that a floor stays at y = 0. Throws if the scale leaves its limits.
VoxelPlacement scaledBy(VoxelPlacement placement, double factor);

/// The shell command with which splat-transform writes a copy of the scan that is placed so.
QString placingCommand(const QString& scanPath, const VoxelPlacement& placement);

} // namespace daub
