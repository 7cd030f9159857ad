#pragma once

#include "core/material/rule.h"
#include "core/paint/rules/fields/creases.h"
#include "core/paint/rules/fields/field.h"

namespace daub {

// Weights that fall with the distance from something. They fade over `leastFadeMetres` at least.

/// The weights of a Corners or Edges rule. `creases` must outlive the result.
Weights creaseWeights(const Rule& rule, const Creases& creases, double leastFadeMetres);

Weights nearWeights(const Rule& rule, const std::vector<Triangle3>& triangles, double leastFadeMetres);

} // namespace daub
