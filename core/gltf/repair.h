#pragma once

#include "core/base/error.h"

namespace daub {

struct GltfAsset;

/// Mends the faults that viewers forgive and validators do not: normals that are not of unit length, missing UV sets
/// and tangent spaces, wrong bounds, names that are not text, and empty lists. Repairs that may be visible give a
/// warning. A valid asset stays as it is.
void repair(GltfAsset& asset, Warnings& warnings);

} // namespace daub
