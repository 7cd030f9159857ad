#pragma once

#include "core/document/reimport/loose_paint.h"
#include "core/paint/paint.h"

namespace daub {

/// Appends the triangles of `patch` to `loose`.
void addLooseTriangles(const Patch& patch, SourceId source, std::vector<LooseTriangle>& loose);

/// The part of `patch` that has the triangles `numbers`. None if no paint lies on them.
std::optional<Patch> partOfPatch(const Patch& patch, const TriangleList& numbers);

struct LaidPatches {
    PaintEdit edit;               ///< Its canvases lack their decals.
    std::vector<Patch> leftOvers; ///< What has found no place.
};

/// Lays patches over the paint of `surfaces`, each part where those come nearest to it within the reach.
LaidPatches layPatches(const Level& level, const Paint& paint, const std::vector<Patch>& patches,
                       const std::set<SurfaceId>& surfaces, double reachMetres, const Progress& progress);

} // namespace daub
