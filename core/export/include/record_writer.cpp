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

RecordWriter::RecordWriter(GltfAsset& asset, const Level& level, const ExportPlan& plan, const ExportOptions& options,
                           QString folder)
    : m_asset(asset), m_level(level), m_folder(std::move(folder)), m_paint(*plan.paint),
      m_version(!options.atlas              ? perFaceRecordVersion
                : options.needsOnlyArrays() ? arrayRecordVersion
                                            : atlasRecordVersion)
{
    if (!options.needsArrays())
        return;
    m_arrays.emplace(plan.usedLayers());
    m_colorArray = addMapArray("maps_color.png", m_arrays->colors());
    m_dataArray = addMapArray("maps_data.png", m_arrays->data());
}

void RecordWriter::addLayers(SplatRecord& record, const QString& stem, glm::ivec2 size,
                             const std::vector<LayerPaint>& layers)
{
    const bool writesOwnFiles = m_version != arrayRecordVersion;
    std::vector<std::function<GrayBitmap()>> masks;
    for (const LayerPaint& paint : layers) {
        const Layer& layer = *m_paint.findLayer(paint.layer);
        RecordLayer& entry = record.layers.emplace_back(
            RecordLayer{.material = layer, .maps = mapNamesOf(layer), .weight = paint.weight});
        entry.material.color.a *= layer.opacity;
        const QString name = stem + "_layer" + QString::number(record.layers.size());
        if (writesOwnFiles)
            addMapFiles(entry, layer, name);
        if (writesOwnFiles && !paint.weight)
            entry.mask = add(name + "_mask.png",
                             [mask = paint.mask, title = m_version == perFaceRecordVersion ? layer.name : QString()] {
                                 return encodePng(mask(), title);
                             });
        if (m_arrays)
            entry.slices = m_arrays->slicesOf(layer.id);
        if (m_arrays && !paint.weight) {
            entry.maskSlice = int(masks.size());
            masks.push_back(paint.mask);
        }
    }
    record.maskArray = addMaskArray(stem + "_masks.png", size, masks);
}

void RecordWriter::addDecals(SplatRecord& record, const QString& stem, glm::ivec2 size,
                             std::function<ColorBitmap()> colors, const std::function<GrayBitmap(int)>& relief)
{
    record.decal = add(stem + "_decal.png", [colors = std::move(colors)] {
        return encodePng(withColorUnderClearPixels(colors()), PngChannels::Rgba);
    });
    std::vector<std::function<GrayBitmap()>> planes;
    for (int plane = 0; relief && plane < DecalRelief::PlaneCount; ++plane) {
        if (m_version != arrayRecordVersion)
            record.decalRelief << add(stem + "_decal_relief" + QString::number(plane + 1) + ".png",
                                      [relief, plane] { return encodePng(relief(plane), QString()); });
        if (m_arrays)
            planes.emplace_back([relief, plane] { return relief(plane); });
    }
    record.reliefArray = addMaskArray(stem + "_decal_relief.png", size, planes);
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

void RecordWriter::addMapFiles(RecordLayer& entry, const Layer& layer, const QString& stem)
{
    const auto [packed, isNew] = m_packed.try_emplace(layer.id);
    if (isNew)
        packed->second = packMaps(layer);
    const PackedMaps& maps = packed->second;
    // Readers of version 1 expect a texture even for a flat colour.
    entry.texture = maps.color || m_version == perFaceRecordVersion ? addTexture(maps.color, stem + "_tex") : QString();
    entry.reliefTexture = maps.relief ? addTexture(maps.relief, stem + "_relief") : QString();
    entry.finishTexture = maps.finish ? addTexture(maps.finish, stem + "_finish") : QString();
}

ArrayImage RecordWriter::addMapArray(const QString& name, const MapArrays::Array& array)
{
    if (array.slices.empty())
        return {};
    return {add(name, [&array] { return encodePng(array.pixels(), PngChannels::Rgba); }), array.grid()};
}

ArrayImage RecordWriter::addMaskArray(const QString& name, glm::ivec2 size,
                                      const std::vector<std::function<GrayBitmap()>>& masks)
{
    if (masks.empty())
        return {};
    const ImageGrid grid = ImageGrid::holding(int(masks.size()), size);
    const auto encode = [=] {
        GrayBitmap whole(grid.size() * size);
        for (int index = 0; index < std::ssize(masks); ++index)
            grid.setSlice(whole, index, masks[index]());
        return encodePng(whole, QString());
    };
    return {add(name, encode), grid};
}

QString RecordWriter::addTexture(const TexturePtr& texture, const QString& stem)
{
    const bool isMade = texture && texture->bytes.isEmpty();
    QString& path = m_texturePaths[{texture ? texture->bytes : QByteArray(), isMade ? texture : nullptr}];
    if (path.isEmpty() && m_version != perFaceRecordVersion && isPlainJpeg(*texture))
        path = add(stem + ".jpg", [texture] { return texture->bytes; });
    else if (path.isEmpty())
        path = add(stem + ".png", [texture] { return tilingFile(texture); });
    return path;
}

int RecordWriter::addMaterial(int base, std::size_t number, SplatRecord record)
{
    record.version = m_version;
    record.colorArray = m_colorArray;
    record.dataArray = m_dataArray;
    Json json = copyOfMaterial(m_level, base, 'f' + QString::number(number));
    Json& extras = json["extras"];
    if (!extras.is_null() && !extras.is_object())
        extras = {{"value", extras}};
    extras[splatKey] = Json::array({recordToJson(record)});
    return m_asset.add("materials", std::move(json));
}

} // namespace daub
