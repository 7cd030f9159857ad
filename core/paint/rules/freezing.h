#pragma once

#include "core/paint/brush/fill.h"
#include "core/paint/rules/derived_paint.h"

namespace daub {

// These functions turn derived paint into hand paint that looks the same. They throw if it is too large.

/// Turns the layer's rules into hand paint and removes them. The layer's paths stay.
Fill freezeRules(const Survey& survey, const Paint& paint, LayerId layer, const Progress& progress = {});

/// Turns the path into hand paint. A ribbon becomes decal pixels, under the existing ones.
Fill mergePath(const Survey& survey, const Paint& paint, const Path& path, const Progress& progress = {});

} // namespace daub
