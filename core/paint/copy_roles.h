#pragma once

#include "core/paint/paint.h"
#include "core/paint/scope.h"

namespace daub {

/// The surfaces that get what is painted on `surface`, itself included. Empty unless the scope reaches copies, and the
/// surface takes part in that.
std::vector<SurfaceId> fellowsOf(const Level& level, const Paint& paint, const Scope& scope, SurfaceId surface);

/// Adds to `edit` that `surfaces` have been painted together.
void noteShared(const Paint& paint, const std::vector<SurfaceId>& surfaces, PaintEdit& edit);

} // namespace daub
