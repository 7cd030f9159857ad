#pragma once

#include "core/material/layer.h"

namespace daub {

// A .daublayer holds one layer with its maps, settings and rules, for use in other projects. A .daubstack holds
// several, lowest first.

void saveLayer(const Layer& layer, const QString& path);
void saveLayerStack(const std::vector<Layer>& layers, const QString& path);

/// Reads a complete layer, for which Layer::isWhole is true. Errors name the file.
Layer loadLayer(const QString& path);
std::vector<Layer> loadLayerStack(const QString& path);

} // namespace daub
