#pragma once

#include "core/gltf/asset.h"

namespace daub {

/// Data that Daub attaches to a node. Notes are glTF extensions that only the level inside a project has.
enum class NodeNote {
    Instances, ///< The GPU instancing that the node's children were expanded from.
    Roles,     ///< The roles that the user gave to the node's primitives.
};

/// The node's note of this kind, or a missing field if it has none.
JsonField nodeNote(const GltfAsset& asset, int node, NodeNote kind);
/// Sets a node's note. A null `note` removes it.
void setNodeNote(GltfAsset& asset, int node, NodeNote kind, Json note);
void dropNodeNotes(GltfAsset& asset);

} // namespace daub
