#pragma once

#include "core/base/json.h"
#include "core/collision/collision.h"

class QDir;

namespace daub {

class Level;

// The "collision" object of a project. `folder` is the project's, and `level` is null if it has none.

Json collisionToJson(const Collision& collision, const Level* level, const QDir& folder);
/// `file` holds the voxels, which are stored apart.
Collision collisionFromJson(const JsonField& field, const Level* level, const QDir& folder, const VoxelFile& file);

} // namespace daub
