#pragma once

#include "core/export/engines/side_files.h"

namespace daub {

/// The folder of the Godot project that a file at `path` would be in. Empty if there is none.
QString godotProjectOf(const QString& path);

/// Adds the .import files with which Godot shows `asset` as it is, once it is written to `glbPath`. Where such a file
/// exists already, the settings that Daub does not depend on stay as they are.
void addGodotImports(const GltfAsset& asset, const QString& glbPath, SideFiles& files);

/// Where the loader `name` goes, relative to the .glb. Its class has a global name, so a project that has the loader
/// already gets no second copy.
QString godotLoaderPath(const QString& name, const QString& glbPath);

} // namespace daub
