#pragma once

#include "core/base/json.h"

namespace daub {

struct GltfAsset;

/// Decodes a buffer view, given its KHR_ or EXT_meshopt_compression object and the compressed bytes.
QByteArray decodeMeshopt(const JsonField& extension, QByteArrayView compressed);

/// Replaces every Draco-compressed primitive's data with plain accessors.
void decodeDraco(GltfAsset& asset);

} // namespace daub
