#pragma once

#include "core/base/error.h"

namespace daub {

struct GltfAsset;

/// Mends the faults that viewers forgive and validators do not, which a level may have come with: normals that are not
/// of unit length, missing UV sets and tangent spaces, wrong bounds, names that are not text, and empty lists. Those
/// that may show are warnings. A valid asset stays as it is.
void repair(GltfAsset& asset, Warnings& warnings);

} // namespace daub
