#pragma once

#include "core/paint/paint.h"

namespace daub {

struct GltfAsset;

/// Adds a child holding the mesh decals to each node that has any. `asset` is a copy of the level's.
void addDecalNodes(GltfAsset& asset, const Level& level, const Paint& paint);

} // namespace daub
