#pragma once

#include "core/paint/derived/derived_paint.h"
#include "core/paint/fill.h"

namespace daub {

// These turn what is derived into hand paint, which looks the same. They throw if it is too large.

/// The layer's rules go, and its paths stay.
Fill freezeRules(const Survey& survey, const Paint& paint, LayerId layer, const Progress& progress = {});

/// A ribbon becomes decal pixels, under those that are there.
Fill mergePath(const Survey& survey, const Paint& paint, const Path& path, const Progress& progress = {});

} // namespace daub
