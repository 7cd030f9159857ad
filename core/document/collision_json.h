#pragma once

#include "core/base/json.h"
#include "core/base/zip.h"
#include "core/voxel/collision.h"

class QDir;

namespace daub {

// The "collision" object of a project. `folder` is the project's.

Json collisionToJson(const Collision& collision, const QDir& folder, std::vector<ZipEntry>& parts);
Collision collisionFromJson(const JsonField& field, const QDir& folder, ZipReader& parts);

} // namespace daub
