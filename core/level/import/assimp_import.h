#pragma once

#include "core/gltf/asset.h"

namespace daub {

class FileFinder;

/// Converts an OBJ, FBX, DAE, PLY, STL or 3DS file, to metres and Y up if the file states its units and axes. Anything
/// but meshes and materials is dropped, with a warning. Assimp may abort the process on a damaged file.
GltfAsset importWithAssimp(const QString& path, FileFinder& files, Warnings& warnings);

} // namespace daub
