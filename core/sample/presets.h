#pragma once

#include "core/level/level.h"
#include "core/material/layer.h"

namespace daub {

enum class Preset { Cliffs, Moss, Grime, WornEdges, Snow, Dust, Puddles, Wetness };

/// The names of the presets in scripts.
inline constexpr std::array presetNames{"cliffs", "moss", "grime", "wornEdges", "snow", "dust", "puddles", "wetness"};

/// A preset's name and material, without its rules.
Layer presetLook(Preset preset);

/// A whole layer, with rules that suit the size of `level`.
Layer presetLayer(Preset preset, const Level& level);

} // namespace daub
