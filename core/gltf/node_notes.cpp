#include "core/gltf/node_notes.h"

namespace daub {

namespace {

constexpr std::array noteExtensions{"DAUB_instances", "DAUB_roles"};

} // namespace

JsonField nodeNote(const GltfAsset& asset, int node, NodeNote kind)
{
    return asset["nodes"].element(node)["extensions"][noteExtensions[int(kind)]];
}

void setNodeNote(GltfAsset& asset, int node, NodeNote kind, Json note)
{
    if (note.is_null())
        eraseExtension(asset.json["nodes"][node], noteExtensions[int(kind)]);
    else
        asset.json["nodes"][node]["extensions"][noteExtensions[int(kind)]] = std::move(note);
}

void dropNodeNotes(GltfAsset& asset)
{
    for (std::size_t node = 0; node < asset["nodes"].size(); ++node)
        for (const char* extension : noteExtensions)
            eraseExtension(asset.json["nodes"][node], extension);
}

} // namespace daub
