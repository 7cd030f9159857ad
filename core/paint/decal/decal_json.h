#pragma once

#include "core/material/layer_json.h"
#include "core/paint/decal.h"

namespace daub {

// The JSON form of a decal's finish, shared by projects and paint scripts.

inline constexpr std::array decalFinishKeys{"color",       "normalMap",       "normalFormat", "roughness",
                                            "flip",        "angleFade",       "flatten",      "emission",
                                            "emissionMap", "emissionStrength"};

/// Writes only the members that are set.
Json decalFinishToJson(const DecalFinish& finish, const ImageWriter& writeImage);
/// Missing members are taken from `finish`. A roughness of `false` clears it, and a flip of `true` means "x".
DecalFinish decalFinishFromJson(const JsonField& field, const ImageReader& readImage, DecalFinish finish = {});

} // namespace daub
