#pragma once

#include "core/gltf/asset.h"

#include <optional>

namespace daub {

class FileFinder;

/// Makes one self-contained, bounds-checked asset of a .glb or .gltf file: buffers and images are embedded, compression
/// is decoded, GPU instances become nodes, and every primitive has a material. Pass null `files` for a file that Daub
/// wrote itself, which may not refer to other files.
GltfAsset importGltf(const QByteArray& file, FileFinder* files, Warnings& warnings);

} // namespace daub
