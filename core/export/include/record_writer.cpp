#include "core/export/include/record_writer.h"

#include "core/base/parallel.h"
#include "core/gltf/asset.h"
#include "core/image/decoding.h"
#include "core/image/padding.h"
#include "core/image/png.h"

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

RecordLayer RecordWriter::addLayer(const Layer& layer, const QString& stem)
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

QString RecordWriter::addMask(const QString& stem, std::function<GrayBitmap()> weights, const QString& title)
{
    return add(stem + "_mask.png", [weights = std::move(weights), title] { return encodePng(weights(), title); });
}

void RecordWriter::addDecals(SplatRecord& record, const QString& stem, std::function<ColorBitmap()> colors,
                             const std::function<GrayBitmap(int)>& relief)
{
    record.decal = add(stem + "_decal.png", [colors = std::move(colors)] {
        return encodePng(withColorUnderClearPixels(colors()), PngChannels::Rgba);
    });
    for (int plane = 0; relief && plane < DecalRelief::PlaneCount; ++plane)
        record.decalRelief << add(stem + "_decal_relief" + QString::number(plane + 1) + ".png",
                                  [relief, plane] { return encodePng(relief(plane), QString()); });
}

SideFiles RecordWriter::encode(const Progress& progress) const
{
    SideFiles files;
    for (const auto& [path, job] : m_jobs)
        files[path] = {};
    parallelFor(m_jobs.size(), progress,
                [&](std::size_t index) { files.at(m_jobs[index].first) = m_jobs[index].second(); });
    return files;
}

QString RecordWriter::add(const QString& name, std::function<QByteArray()> encode)
{
    return m_jobs.emplace_back(m_folder + '/' + name, std::move(encode)).first;
}

QString RecordWriter::addTexture(const TexturePtr& texture, const QString& stem)
{
    const bool isMade = texture && texture->bytes.isEmpty();
    QString& path = m_texturePaths[{texture ? texture->bytes : QByteArray(), isMade ? texture : nullptr}];
    if (path.isEmpty() && m_isForAtlas && isPlainJpeg(*texture))
        path = add(stem + ".jpg", [texture] { return texture->bytes; });
    else if (path.isEmpty())
        path = add(stem + ".png", [texture] { return tilingFile(texture); });
    return path;
}

int RecordWriter::addMaterial(int base, std::size_t number, const SplatRecord& record)
{
    Json json = copyOfMaterial(m_level, base, 'f' + QString::number(number));
    Json& extras = json["extras"];
    if (!extras.is_null() && !extras.is_object())
        extras = {{"value", extras}};
    extras[splatKey] = Json::array({recordToJson(record)});
    return m_asset.add("materials", std::move(json));
}

} // namespace daub
