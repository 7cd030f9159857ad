#pragma once

#include "core/gltf/asset.h"

namespace daub {

/// What Daub remembers of a node. Notes are extensions of the level that a project holds, and of no other file.
enum class NodeNote {
    Instances, ///< The GPU instances that the node's children were.
    Roles,     ///< The roles that the user gave to the node's primitives.
};

/// A missing field if the node has no such note.
JsonField nodeNote(const GltfAsset& asset, int node, NodeNote kind);
/// Null takes the note away.
void setNodeNote(GltfAsset& asset, int node, NodeNote kind, Json note);
void dropNodeNotes(GltfAsset& asset);

} // namespace daub
