#pragma once

namespace daub {

struct GltfAsset;

/// Makes each vertex's skin weights add up to one, as glTF demands. Draco rounds each weight by itself, so they do not.
/// Weights that are right keep their very bits.
void normaliseSkinWeights(GltfAsset& asset);

} // namespace daub
