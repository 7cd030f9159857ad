#pragma once

namespace daub {

struct GltfAsset;

/// Takes the `poi_splat` records and their mask coordinates out of an asset, so that none can go stale. A material
/// that was only a page's copy of another gives way to that one.
void stripRecords(GltfAsset& asset);

} // namespace daub
