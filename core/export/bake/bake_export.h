#pragma once

#include "core/export/painted_meshes.h"

namespace daub {

/// Bakes the plan's pages on all cores, adds their images and materials to `asset`, and says how each page uses them.
std::vector<PageBinding> addBakedPages(GltfAsset& asset, const Level& level, const Paint& paint, const ExportPlan& plan,
                                       const ExportOptions& options, Warnings& warnings, const Progress& progress);

} // namespace daub
