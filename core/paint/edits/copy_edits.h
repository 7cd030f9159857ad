#pragma once

#include "core/paint/paint.h"

namespace daub {

/// Leaves the objects of `surfaces` out when their copies are painted together, or lets them take part again. An object
/// that is made its own keeps its paint, and the decals that it shared become its own too.
PaintEdit setOwnCopies(const Level& level, const Paint& paint, const std::set<SurfaceId>& surfaces, bool areOwn);

} // namespace daub
