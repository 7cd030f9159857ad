#pragma once

#include "core/level/creases.h"
#include "core/material/rule.h"
#include "core/paint/derived/field.h"

namespace daub {

// Weights that fall with the distance from something. They fade over `leastFadeMetres` at least.

/// For Corners and Edges. `creases` must outlive them.
Weights creaseWeights(const Rule& rule, const Creases& creases, double leastFadeMetres);

Weights nearWeights(const Rule& rule, const std::vector<Triangle3>& triangles, double leastFadeMetres);

} // namespace daub
