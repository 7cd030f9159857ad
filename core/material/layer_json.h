#pragma once

#include "core/base/json.h"
#include "core/material/layer_properties.h"
#include "core/material/rule_json.h"

namespace daub {

// The JSON form of a layer, shared by projects and paint scripts. They differ only in how they refer to images.

/// Reads an RGB or RGBA colour: three or four numbers from 0 to 1.
glm::dvec4 colorFromJson(const JsonField& field);

/// One property's value as JSON. Null for an image that the layer lacks.
Json propertyToJson(const LayerProperty& property, const Layer& layer, const ImageWriter& writeImage);
void propertyFromJson(const LayerProperty& property, const JsonField& field, Layer& layer,
                      const ImageReader& readImage);

/// All keys that a layer may have.
std::vector<std::string_view> layerKeys();
Json layerToJson(const Layer& layer, const ImageWriter& writeImage);
/// What `field` leaves out is taken from `layer`.
Layer layerFromJson(const JsonField& field, const ImageReader& readImage, Layer layer = {});

} // namespace daub
