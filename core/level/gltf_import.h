#pragma once

#include "core/level/gltf_asset.h"

#include <QDir>

#include <optional>

namespace daub {

/// Makes one self-contained, bounds-checked asset of a .glb or .gltf file: buffers and images are embedded,
/// compression is decoded, GPU instances become nodes, and every primitive has a material.
/// Other files are looked for from `folder`; with none, the file may refer to no other.
GltfAsset importGltf(const QByteArray& file, const std::optional<QDir>& folder, Warnings& warnings);

} // namespace daub
