#pragma once

#include "core/gltf/asset.h"

#include <set>

namespace daub {

// Each instance of EXT_mesh_gpu_instancing is painted by itself, so within Daub it is a node.

/// Gives each instanced node a child for each of its instances, and a note of what it was.
void expandInstances(GltfAsset& asset);

/// Makes the children that still show their original mesh, and carry nothing else, into instances again. It renumbers
/// the nodes that Daub has added, so it is the last change before the asset is written.
void restoreInstances(GltfAsset& asset);

/// How many draw calls restoreInstances saves when `paintedNodes` have meshes of their own.
qint64 drawCallsSavedByInstances(const GltfAsset& asset, const std::set<int>& paintedNodes = {});

} // namespace daub
