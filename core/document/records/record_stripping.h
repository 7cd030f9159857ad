#pragma once

namespace daub {

struct GltfAsset;

/// Takes the `poi_splat` records and their mask coordinates out of an asset, so that none can go stale. A material
/// that was only a page's copy of another is replaced by the original.
void stripRecords(GltfAsset& asset);

} // namespace daub
