#pragma once

namespace daub {

struct GltfAsset;

/// Removes metadata, such as GPS positions, from the asset's images, and leaves no trace of it in the buffer.
GltfAsset withoutImageMetadata(GltfAsset asset);

} // namespace daub
