#pragma once

#include "core/paint/paint.h"

namespace daub {

/// Puts `path` on top, with a new id and a unique name. Like changePath, throws if the path passes its limits.
PaintEdit addPath(const Paint& paint, Path path);

/// Replaces the path that has the same id.
PaintEdit changePath(const Paint& paint, const Path& path);

PaintEdit removePath(const Paint& paint, PathId id);

/// The phrase "more than the limit of…", for messages about a path that is too long.
QString pathLimits();

} // namespace daub
