#include "core/export/include/sidecar_writer.h"

#include "core/base/parallel.h"
#include "core/gltf/asset.h"
#include "core/image/decoding.h"

namespace daub {

namespace {

/// A flat colour gets a white texture, so that a reader needs no special case.
QByteArray tilingFile(const TexturePtr& texture)
{
    if (texture && gltfMediaType(texture->bytes) == "image/png")
        return texture->bytes;
    return makeTexture({}, texture ? texture->copyOfPixels() : ColorBitmap({4, 4}, {255, 255, 255, 255}))->bytes;
}

QStringList mapNamesOf(const Layer& layer)
{
    QStringList names;
    for (const auto& [name, isThere] : {std::pair("normal", layer.normalMap != nullptr),
                                        {"height", layer.hasHeights()},
                                        {"occlusion", layer.occlusionMap.image != nullptr},
                                        {"roughness", layer.roughnessMap.image != nullptr},
                                        {"metallic", layer.metallicMap.image != nullptr}})
        if (isThere)
            names << name;
    return names;
}

} // namespace

RecordLayer SidecarWriter::addLayer(const Layer& layer, const QString& stem)
{
    const auto [packed, isNew] = m_packed.try_emplace(layer.id);
    if (isNew)
        packed->second = packMaps(layer);
    const PackedMaps& maps = packed->second;

    // In an atlas export a flat colour has no texture, which would take a whole slice of the loader's array.
    RecordLayer entry{.texture = maps.color || !m_isForAtlas ? addTexture(maps.color, stem + "_tex") : QString(),
                      .material = layer,
                      .maps = mapNamesOf(layer)};
    entry.material.color.a *= layer.opacity;
    entry.reliefTexture = maps.relief ? addTexture(maps.relief, stem + "_relief") : QString();
    entry.finishTexture = maps.finish ? addTexture(maps.finish, stem + "_finish") : QString();
    return entry;
}

QString SidecarWriter::add(const QString& path, std::function<QByteArray()> encode)
{
    m_jobs.emplace_back(path, std::move(encode));
    return path;
}

void SidecarWriter::encode(SideFiles& files, const Progress& progress) const
{
    for (const auto& [path, job] : m_jobs)
        files[path] = {};
    parallelFor(m_jobs.size(), progress,
                [&](std::size_t index) { files.at(m_jobs[index].first) = m_jobs[index].second(); });
}

QString SidecarWriter::addTexture(const TexturePtr& texture, const QString& stem)
{
    const bool isMade = texture && texture->bytes.isEmpty();
    QString& path = m_texturePaths[{texture ? texture->bytes : QByteArray(), isMade ? texture : nullptr}];
    if (path.isEmpty() && m_isForAtlas && isPlainJpeg(*texture))
        path = add(stem + ".jpg", [texture] { return texture->bytes; });
    else if (path.isEmpty())
        path = add(stem + ".png", [texture] { return tilingFile(texture); });
    return path;
}

int addRecordMaterial(GltfAsset& asset, const Level& level, int base, std::size_t number, const SplatRecord& record)
{
    Json json = copyOfMaterial(level, base, 'f' + QString::number(number));
    Json& extras = json["extras"];
    if (!extras.is_null() && !extras.is_object())
        extras = {{"value", extras}};
    extras[splatKey] = Json::array({recordToJson(record)});
    return asset.add("materials", std::move(json));
}

} // namespace daub
