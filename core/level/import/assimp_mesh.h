#pragma once

#include "core/gltf/asset.h"

#include <assimp/mesh.h>

namespace daub {

/// Appends the mesh's polygons as triangles, and returns a primitive that draws them, with no material yet. None if it
/// has only points and lines.
///
/// Assimp's own post-processing is not used: it fills the notches of concave polygons, and joins vertices that differ
/// in a colour or in a second UV set.
std::optional<Json> writeAssimpMesh(GltfAsset& asset, const aiMesh& mesh);

} // namespace daub
