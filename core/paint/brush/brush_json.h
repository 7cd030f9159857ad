#pragma once

#include "core/material/layer_json.h"
#include "core/paint/brush/brush.h"

namespace daub {

// The JSON form of a brush, shared by paint scripts and saved brushes.

inline constexpr std::array brushKeys{"radius",        "hardness",      "opacity",       "erase",        "wrap",
                                      "slope",         "height",        "tip",           "spacing",      "turnTip",
                                      "pressureSizes", "pressureFades", "flow",          "followStroke", "scatter",
                                      "sizeJitter",    "stabiliser",    "onlyThisObject"};

Flow flowFromJson(const JsonField& field);
Brush brushFromJson(const JsonField& field, const ImageReader& readImage);

/// Leaves out the brush's limits and its erase flag, which belong to the job at hand.
Json brushToJson(const Brush& brush, const ImageWriter& writeImage);

} // namespace daub
