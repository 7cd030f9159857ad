#pragma once

#include "core/base/json.h"
#include "core/gltf/mesh.h"

#include <map>

namespace tinygltf {
struct Primitive;
}

namespace daub {

struct GltfAsset;

std::size_t elementCount(const GltfAsset& asset, int accessor);

/// The primitive must draw triangles. Strips and fans become lists.
Mesh readMesh(const GltfAsset& asset, const tinygltf::Primitive& primitive);

void applyMorphs(Mesh& mesh, const GltfAsset& asset, const tinygltf::Primitive& primitive,
                 const std::vector<double>& weights);
/// Moves the mesh to where its joints put it, in world space.
void applySkin(Mesh& mesh, const GltfAsset& asset, const tinygltf::Primitive& primitive, const JsonField& skin,
               const std::map<int, glm::dmat4>& worldFromNode);

} // namespace daub
