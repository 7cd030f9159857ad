#pragma once

#include "core/material/layer_json.h"
#include "core/paint/decal.h"

namespace daub {

// A decal's finish, as projects and paint scripts both spell it.

inline constexpr std::array decalFinishKeys{"color", "normalMap", "normalFormat", "roughness", "flip", "angleFade"};

/// Only what is set.
Json decalFinishToJson(const DecalFinish& finish, const ImageWriter& writeImage);
/// What `field` leaves out is taken from `finish`. A roughness of `false` takes that away, and a flip of `true` is "x".
DecalFinish decalFinishFromJson(const JsonField& field, const ImageReader& readImage, DecalFinish finish = {});

} // namespace daub
