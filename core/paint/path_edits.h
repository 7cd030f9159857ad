#pragma once

#include "core/paint/paint.h"

namespace daub {

/// Puts `path` on top, under an id and a name of its own. Like changePath, it throws if that passes its limits.
PaintEdit addPath(const Paint& paint, Path path);

/// Replaces the path that has the same id.
PaintEdit changePath(const Paint& paint, const Path& path);

PaintEdit removePath(const Paint& paint, PathId id);

/// What a path that is not within its limits has.
QString pathLimits();

} // namespace daub
