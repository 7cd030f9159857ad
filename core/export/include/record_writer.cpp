#include "core/export/include/record_writer.h"

#include "core/base/parallel.h"
#include "core/export/include/underfoot.h"
#include "core/gltf/asset.h"
#include "core/image/decoding.h"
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
                           const QString& glbPath)
    : m_asset(asset), m_level(level), m_paint(*plan.paint), m_options(options),
      m_folder(QFileInfo(glbPath).absoluteDir()), m_ownFolder(sidecarFolderFor(glbPath)),
      m_sharedFolder(sharedFolderFor(glbPath, options)),
      m_common{.version = options.hasOnlyArrays() ? arrayRecordVersion
                          : options.atlas         ? atlasRecordVersion
                                                  : perFaceRecordVersion}
{
    if (options.hasLoader())
        m_common.underfoot = addFile(ownPath("underfoot.bin"), [&] { return underfootFile(level, plan); });
    if (!options.hasOnlyArrays() && !options.isForGodot())
        return;
    m_arrays.emplace(plan.usedLayers());
    m_common.colorArray = addMapArray("color", m_arrays->colors(), ArrayContent::Colors);
    m_common.dataArray = addMapArray("data", m_arrays->data(), ArrayContent::Data);
}

void RecordWriter::addLayers(SplatRecord& record, const QString& stem, glm::ivec2 size,
                             const std::vector<LayerPaint>& layers)
{
    const bool writesOwnFiles = m_common.version != arrayRecordVersion;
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
            entry.mask =
                addFile(ownPath(name + "_mask.png"),
                        [mask = paint.mask, title = m_common.version == perFaceRecordVersion ? layer.name : QString()] {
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
                             std::function<ColorBitmap()> colors, int planeCount,
                             const std::function<GrayBitmap(int)>& relief)
{
    const ArrayImage image = addImage(ownPath(stem + "_decal"), {}, ArrayContent::Decals, std::move(colors));
    record.decal = image.path;
    if (m_options.hasOnlyArrays())
        record.decalArray = {image};
    std::vector<std::function<GrayBitmap()>> planes;
    record.decalsFlatten = planeCount > DecalRelief::Flatness;
    for (int plane = 0; plane < planeCount; ++plane) {
        if (m_common.version != arrayRecordVersion)
            record.decalRelief << addFile(ownPath(stem + "_decal_relief" + QString::number(plane + 1) + ".png"),
                                          [relief, plane] { return encodePng(relief(plane), QString()); });
        if (m_arrays)
            planes.emplace_back([relief, plane] { return relief(plane); });
    }
    record.reliefArray = addMaskArray(stem + "_decal_relief.png", size, planes);
}

int RecordWriter::addMaterial(int base, std::size_t number, SplatRecord record)
{
    record.version = m_common.version;
    record.colorArray = m_common.colorArray;
    record.dataArray = m_common.dataArray;
    record.underfoot = m_common.underfoot;
    const int material = m_asset.add("materials", copyOfMaterial(m_level, base, 'f' + QString::number(number)));
    m_records[material] = std::move(record);
    return material;
}

SideFiles RecordWriter::finish(const Progress& progress)
{
    std::vector<MadeFiles> made(m_jobs.size());
    parallelFor(m_jobs.size(), progress, [&](std::size_t index) { made[index] = m_jobs[index].second(); });
    SideFiles files;
    std::map<QString, QByteArray> digests;
    for (std::size_t index = 0; index < made.size(); ++index) {
        files.merge(made[index].files);
        digests[m_jobs[index].first] = made[index].digest;
    }

    for (auto& [material, record] : m_records) {
        // Godot reads this file only when it imports the .glb, which it does again when the digest changes.
        record.underfootDigest = digests[record.underfoot];
        for (RecordArray* array : record.arrays())
            for (ArrayImage& image : *array)
                image.digest = digests[image.path];
        Json& extras = m_asset.json["materials"][material]["extras"];
        if (!extras.is_null() && !extras.is_object())
            extras = {{"value", extras}};
        extras[splatKey] = Json::array({recordToJson(record)});
    }
    return files;
}

QString RecordWriter::mapPath(const QString& name, const QString& kind, const std::function<QByteArray()>& digest) const
{
    return m_sharedFolder.isEmpty() ? ownPath(name)
                                    : QDir::cleanPath(m_sharedFolder + '/' + sharedMapName(kind, digest()));
}

QString RecordWriter::addFile(const QString& path, std::function<QByteArray()> encode)
{
    m_jobs.emplace_back(path, [path, encode = std::move(encode)] {
        const QByteArray bytes = encode();
        return MadeFiles{{{path, bytes}}, digestOf({bytes})};
    });
    return path;
}

void RecordWriter::addMapFiles(RecordLayer& entry, const Layer& layer, const QString& stem)
{
    const auto [packed, isNew] = m_packed.try_emplace(layer.id);
    if (isNew)
        packed->second = packMaps(layer);
    const PackedMaps& maps = packed->second;
    // Readers of version 1 expect a texture even for a flat colour.
    entry.texture =
        maps.color || m_common.version == perFaceRecordVersion ? addTexture(maps.color, stem + "_tex") : QString();
    entry.reliefTexture = maps.relief ? addTexture(maps.relief, stem + "_relief") : QString();
    entry.finishTexture = maps.finish ? addTexture(maps.finish, stem + "_finish") : QString();
    entry.emissionTexture = maps.emission ? addTexture(maps.emission, stem + "_emission") : QString();
}

ArrayImage RecordWriter::addImage(const QString& pathStem, ArrayImage image, ArrayContent content,
                                  std::function<ColorBitmap()> pixels)
{
    image.path = pathStem + ".png";
    if (m_options.hasOnlyArrays() && m_options.isForWeb()) {
        image.bcPath = pathStem + "_bc.ktx2";
        image.astcPath = pathStem + "_astc.ktx2";
    }
    m_jobs.emplace_back(image.path, [this, image, content, pixels = std::move(pixels)] {
        return makeArrayFiles(image, content, pixels, m_folder);
    });
    return image;
}

RecordArray RecordWriter::addMapArray(const QString& kind, const MapArrays::Array& array, ArrayContent content)
{
    RecordArray images;
    const auto addPart = [&](const QString& number, const MapArrays::Array& part) {
        const QByteArray digest = part.digest();
        images.push_back(addImage(mapPath("maps_" + kind + number, kind, [&] { return QByteArray(digest); }),
                                  {.grid = part.grid(), .digest = digest}, content, [part] { return part.pixels(); }));
    };
    // Godot imports an array from one image. With an image for each slice, levels can share any layer that they both
    // have.
    if (!m_options.isForGodot())
        for (const MapArrays::Slice& slice : array.slices)
            addPart(QString::number(images.size()), {array.side, {slice}});
    else if (!array.slices.empty())
        addPart({}, array);
    return images;
}

RecordArray RecordWriter::addMaskArray(const QString& name, glm::ivec2 size,
                                       const std::vector<std::function<GrayBitmap()>>& masks)
{
    if (masks.empty())
        return {};
    const ArrayImage image{ownPath(name), ImageGrid::holding(int(masks.size()), size)};
    addFile(image.path, [image, size, masks] {
        GrayBitmap whole(image.grid.size() * size);
        parallelFor(masks.size(), [&](std::size_t index) { image.grid.setSlice(whole, int(index), masks[index]()); });
        return encodePng(whole, QString());
    });
    return {image};
}

QString RecordWriter::addTexture(const TexturePtr& texture, const QString& stem)
{
    const bool isMade = texture && texture->bytes.isEmpty();
    QString& path = m_texturePaths[{texture ? texture->bytes : QByteArray(), isMade ? texture : nullptr}];
    if (!path.isEmpty())
        return path;
    const QString pathStem = mapPath(stem, "map", [&] { return texture ? texture->digest() : digestOf({"white"}); });
    if (m_common.version != perFaceRecordVersion && isPlainJpeg(*texture))
        return path = addFile(pathStem + ".jpg", [texture] { return texture->bytes; });
    return path = addFile(pathStem + ".png", [texture] { return tilingFile(texture); });
}

} // namespace daub
