#pragma once

#include "core/gltf/asset.h"

namespace daub {

/// Like toGlb, with all meshes in EXT_meshopt_compression. Positions are rounded to at most `positionStep`, and normals
/// and UVs by less than shows. `earlier` is the asset that this one was made from: the data of its meshes that nothing
/// uses any more is left out.
QByteArrayList toCompressedGlb(GltfAsset asset, const GltfAsset& earlier, double positionStep);

} // namespace daub
