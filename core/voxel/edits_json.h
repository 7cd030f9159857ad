#pragma once

#include "core/base/json.h"
#include "core/voxel/voxel_edits.h"

namespace daub {

// The list that docs/cli.md describes under "Voxel edits".

Json editsToJson(const VoxelEdits& edits);
VoxelEdits editsFromJson(const JsonField& list);

} // namespace daub
