#pragma once

namespace daub {

struct GltfAsset;

/// Makes each vertex's skin weights add up to one, as glTF demands. Draco breaks this by rounding each weight
/// separately. Weights that already add up are left bit for bit as they are.
void normaliseSkinWeights(GltfAsset& asset);

} // namespace daub
