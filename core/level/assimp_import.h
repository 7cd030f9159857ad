#pragma once

#include "core/level/gltf_asset.h"

namespace daub {

/// Converts an OBJ, FBX, DAE, PLY, STL or 3DS file, in metres with Y up as far as the file says. Skins, animations,
/// lights and cameras are left behind. Assimp may abort the process on a damaged file.
GltfAsset importWithAssimp(const QString& path, Warnings& warnings);

} // namespace daub
