#pragma once

#include "core/paint/paint.h"

namespace daub {

struct GltfAsset;

/// Gives each node of `asset`, a copy of the level's, that has mesh decals a child that holds them.
void addDecalNodes(GltfAsset& asset, const Level& level, const Paint& paint);

} // namespace daub
