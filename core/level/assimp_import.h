#pragma once

#include "core/gltf/asset.h"

namespace daub {

class FileFinder;

/// Converts an OBJ, FBX, DAE, PLY, STL or 3DS file, in metres with Y up as far as the file says. All but meshes and
/// materials is left behind, with a warning. Assimp may abort the process on a damaged file.
GltfAsset importWithAssimp(const QString& path, FileFinder& files, Warnings& warnings);

} // namespace daub
