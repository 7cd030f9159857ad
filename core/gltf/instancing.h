#pragma once

#include "core/gltf/asset.h"

#include <set>

namespace daub {

// Each instance of EXT_mesh_gpu_instancing can be painted separately, so within Daub each is a node.

/// Gives each instanced node a child for each of its instances, and a NodeNote that records the original instancing.
void expandInstances(GltfAsset& asset);

/// Undoes expandInstances for the children that still have their original mesh and no children of their own. It
/// renumbers the nodes that Daub has added, so it must be the last change before the asset is written.
void restoreInstances(GltfAsset& asset);

/// How many draw calls restoreInstances saves when `paintedNodes` have meshes of their own.
qint64 drawCallsSavedByInstances(const GltfAsset& asset, const std::set<int>& paintedNodes = {});

} // namespace daub
