#pragma once

#include "core/base/json.h"
#include "core/material/layer.h"

namespace daub {

// A layer's name and look, as projects and paint scripts both spell them. The texture is the caller's business.

/// Three or four numbers.
glm::dvec4 colorFromJson(const JsonField& field);

Json layerToJson(const Layer& layer);

/// What `field` leaves out is taken from `layer`.
Layer layerFromJson(const JsonField& field, Layer layer = {});

} // namespace daub
