#pragma once

namespace daub {

struct GltfAsset;

/// Takes the metadata, such as a camera's position, out of the asset's images. Nothing of it stays in the buffer.
GltfAsset withoutImageMetadata(GltfAsset asset);

} // namespace daub
