#pragma once

#include "core/export/engine_loaders.h"
#include "core/export/include/sidecar_writer.h"
#include "core/export/painted_meshes.h"
#include "core/gltf/asset.h"

namespace daub {

/// "map.splat" for "levels/map.glb".
QString sidecarFolderFor(const QString& glbPath);

/// Whether `path`, relative to the .glb, is one that an export to `glbPath` might write a sidecar to.
bool isSidecarName(const QString& path, const QString& glbPath);

/// Adds a material with a record for each of the plan's pages to `asset`, and their images to `files`.
std::vector<PageBinding> addIncludedPages(GltfAsset& asset, const Level& level, const Paint& paint,
                                          const ExportPlan& plan, const QString& glbPath, SideFiles& files,
                                          const Progress& progress);

void addLoaders(const std::set<Engine>& engines, SideFiles& files);

} // namespace daub
