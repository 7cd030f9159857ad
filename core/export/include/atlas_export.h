#pragma once

#include "core/export/include/sidecar_writer.h"
#include "core/gltf/asset.h"

namespace daub {

/// Adds a material with a version 2 record for each look of the plan's atlas to `asset`, and their images to `files`.
/// The paths of those begin with `folder`.
std::vector<PageBinding> addMaskAtlas(GltfAsset& asset, const Level& level, const ExportPlan& plan,
                                      const QString& folder, SideFiles& files, const Progress& progress);

} // namespace daub
