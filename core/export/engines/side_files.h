#pragma once

#include "core/export/options/export_options.h"

#include <map>

namespace daub {

struct GltfAsset;

/// The contents of the files that go with a .glb, by their paths relative to it.
using SideFiles = std::map<QString, QByteArray>;

/// "map.splat" for "levels/map.glb".
QString sidecarFolderFor(const QString& glbPath);
/// The options' folder for shared maps, relative to the .glb. Empty if they have none. Throws if a game could not reach
/// it.
QString sharedFolderFor(const QString& glbPath, const ExportOptions& options);

/// Whether an export to `glbPath` might write a file of its own to `path`, which is relative to the .glb.
bool isSidecarName(const QString& path, const QString& glbPath);

/// A file of resources/engines with its #include lines expanded, so that it stands alone.
QByteArray engineScript(const QString& name);

/// Moves the asset's images from `firstImage` on into files. Their views must be the last in its buffer.
void moveImagesToFiles(GltfAsset& asset, std::size_t firstImage, const QString& glbPath, SideFiles& files);

} // namespace daub
