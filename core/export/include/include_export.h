#pragma once

#include "core/export/include/record_writer.h"

namespace daub {

/// Adds materials with records to `asset`, and sets `files` to their images. Returns the material and the UVs of each
/// of the plan's pages.
std::vector<PageBinding> addIncludedPaint(GltfAsset& asset, const Level& level, const ExportPlan& plan,
                                          const ExportOptions& options, const QString& glbPath, SideFiles& files,
                                          const Progress& progress);

} // namespace daub
