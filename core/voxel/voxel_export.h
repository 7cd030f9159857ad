#pragma once

#include "core/voxel/collision.h"

namespace daub {

/// The voxels with their edits, in a file that lies where they are placed. Quarter turns keep every voxel. Under any
/// other rotation they are sampled at the centres of a new, upright grid.
VoxelFile worldVoxels(const Collision& collision);

/// Writes those as a pair of voxel files, or if `path` ends in .glb, their surface as a closed mesh.
void exportVoxels(const Collision& collision, const QString& path);

} // namespace daub
