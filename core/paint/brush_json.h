#pragma once

#include "core/material/layer_json.h"
#include "core/paint/brush.h"

namespace daub {

// A brush as paint scripts and saved brushes both spell it.

inline constexpr std::array brushKeys{"radius",        "hardness",      "opacity",       "erase",        "wrap",
                                      "slope",         "height",        "tip",           "spacing",      "turnTip",
                                      "pressureSizes", "pressureFades", "flow",          "followStroke", "scatter",
                                      "sizeJitter",    "stabiliser",    "onlyThisObject"};

Flow flowFromJson(const JsonField& field);
Brush brushFromJson(const JsonField& field, const ImageReader& readImage);

/// Without its limits and whether it erases, which belong to the job at hand.
Json brushToJson(const Brush& brush, const ImageWriter& writeImage);

} // namespace daub
