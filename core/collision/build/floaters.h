#pragma once

#include "core/collision/build/splat_density.h"

namespace daub {

/// `solid` without its floaters: the islands that are tiny, hold only a few splats, or hold faint ones. A lamp that
/// hangs on a cord too thin to show is an island too, but its splats are as opaque as the rest.
BlockMap withoutFloaters(BlockMap solid, const GridSplats& cloud, double voxelSize);

} // namespace daub
