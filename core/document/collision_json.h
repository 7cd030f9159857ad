#pragma once

#include "core/base/json.h"
#include "core/voxel/collision.h"

class QDir;

namespace daub {

// The "collision" object of a project. `folder` is the project's.

Json collisionToJson(const Collision& collision, const QDir& folder);
/// `file` holds the voxels, which are stored apart.
Collision collisionFromJson(const JsonField& field, const QDir& folder, const VoxelFile& file);

} // namespace daub
