#pragma once

#include "core/export/options/export_options.h"
#include "core/paint/paint.h"

namespace daub {

/// The painted nodes that can show another's mesh, each with the node whose mesh that is. Both are copies of one mesh,
/// and have the same paint. `paint` has no rules or paths.
///
/// A mesh carries the placement of its textures with it. So copies do not share one if a texture would come out at
/// another size or on its side, or would no longer run on into a neighbour.
std::map<int, int> findSharedCopies(const Level& level, const Paint& paint, ExportMode mode);

} // namespace daub
