#pragma once

#include "core/base/json.h"

namespace daub {

struct GltfAsset;

/// The bytes of a buffer view, from its KHR_ or EXT_meshopt_compression object and the bytes that this points to.
QByteArray decodeMeshopt(const JsonField& extension, QByteArrayView compressed);

/// Replaces every Draco-compressed primitive's data with plain accessors.
void decodeDraco(GltfAsset& asset);

} // namespace daub
