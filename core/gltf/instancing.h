#pragma once

#include "core/gltf/asset.h"

#include <map>
#include <optional>

namespace daub {

// Each instance of EXT_mesh_gpu_instancing can be painted separately, so within Daub each is a node.

/// Gives each instanced node a child for each of its instances, and a NodeNote that records the original instancing.
void expandInstances(GltfAsset& asset);

/// Undoes expandInstances for the children that still share a mesh, and have no children of their own. It
/// renumbers the nodes that Daub has added, so it must be the last change before the asset is written.
void restoreInstances(GltfAsset& asset);

/// What an export will make of a node.
struct PaintedLook {
    std::optional<int> model; ///< The node whose painted mesh it shows. None if it keeps its mesh.
    qint64 addedPrimitives = 0;
    bool isAlone = false; ///< It gets children.
};

/// How many draw calls restoreInstances saves when some nodes have been painted.
qint64 drawCallsSavedByInstances(const GltfAsset& asset, const std::map<int, PaintedLook>& looks = {});

} // namespace daub
