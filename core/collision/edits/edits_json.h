#pragma once

#include "core/base/json.h"
#include "core/collision/edits/voxel_edits.h"

namespace daub {

// Reads and writes the list of edits that docs/cli.md describes under "Voxel edits".

Json editsToJson(const VoxelEdits& edits);
VoxelEdits editsFromJson(const JsonField& list);

} // namespace daub
