#include "core/gltf/image_metadata.h"

#include "core/gltf/asset.h"
#include "core/image/metadata.h"

namespace daub {

GltfAsset withoutImageMetadata(GltfAsset asset)
{
    for (const JsonField& image : asset["images"].items()) {
        const QByteArrayView held = asset.viewBytes(asset["bufferViews"].element(image["bufferView"]));
        const QByteArray clean = withoutMetadata(held.toByteArray());
        if (clean == held || clean.size() > held.size())
            continue;
        const qsizetype offset = held.data() - asset.binary.constData();
        asset.binary.replace(offset, held.size(), clean.leftJustified(held.size(), '\0'));
        asset.json["bufferViews"][image["bufferView"].json().get<std::size_t>()]["byteLength"] = clean.size();
    }
    return asset;
}

} // namespace daub
