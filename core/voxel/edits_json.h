#pragma once

#include "core/base/json.h"
#include "core/voxel/voxel_edits.h"

namespace daub {

// A list such as [{"fill": {"min": […], "max": […]}}, {"carve": {"centre": […], "radius": 0.3}}, {"removeIsland":
// […]}].

Json editsToJson(const VoxelEdits& edits);
VoxelEdits editsFromJson(const JsonField& list);

} // namespace daub
