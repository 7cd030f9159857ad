#pragma once

#include "core/export/include/record_writer.h"
#include "core/export/painted_meshes.h"
#include "core/gltf/asset.h"

namespace daub {

/// The name of an export's sidecar folder: "map.splat" for "levels/map.glb".
QString sidecarFolderFor(const QString& glbPath);

/// Whether `path`, relative to the .glb, is one that an export to `glbPath` might write a sidecar to.
bool isSidecarName(const QString& path, const QString& glbPath);

/// Adds materials with records to `asset`, and sets `files` to their images and the engines' loaders. Returns the
/// material and the UVs of each of the plan's pages.
std::vector<PageBinding> addIncludedPaint(GltfAsset& asset, const Level& level, const ExportPlan& plan,
                                          const ExportOptions& options, const QString& glbPath, SideFiles& files,
                                          const Progress& progress);

} // namespace daub
