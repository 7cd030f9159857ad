#include "core/document/records/sidecars.h"

#include "core/base/io/files.h"
#include "core/image/color.h"
#include "core/image/png.h"
#include "core/paint/canvas/canvas.h"

#include <QFileInfo>

namespace daub {

namespace {

ColorBitmap pixelsIn(const QString& path)
{
    return aboutFile(path, [&] {
        const QByteArray bytes = readFile(path);
        checkImageIsWhole(bytes);
        return decodeImage(bytes);
    });
}

GrayBitmap weightsOf(const ColorBitmap& image)
{
    GrayBitmap weights(image.size());
    std::ranges::transform(image.pixels(), weights.row(0), &Rgba8::r);
    return weights;
}

void setMaps(Layer& layer, const PackedMaps& maps, const QStringList& names)
{
    const auto channel = [&](const char* name, const TexturePtr& image, int index) {
        return image && names.contains(name) ? ChannelMap{image, index} : ChannelMap();
    };
    layer.texture = maps.color;
    layer.emissionMap = maps.emission;
    layer.normalMap = channel("normal", maps.relief, 0).image;
    layer.heightMap = channel("height", maps.relief, 2);
    layer.occlusionMap = channel("occlusion", maps.finish, 0);
    layer.roughnessMap = channel("roughness", maps.finish, 1);
    layer.metallicMap = channel("metallic", maps.finish, 2);
}

} // namespace

Sidecars::Sidecars(const QDir& folder, const QString& otherFolder) : m_folder(folder)
{
    if (!otherFolder.isEmpty())
        m_otherFolder.emplace(otherFolder);
}

QStringList Sidecars::missing(const SplatRecord& record) const
{
    QStringList paths = record.images();
    paths.removeIf([&](const QString& path) { return !find(path).isEmpty(); });
    return paths;
}

std::shared_ptr<const RecordImages> Sidecars::read(const SplatRecord& record)
{
    if (record.version == perFaceRecordVersion)
        return std::make_shared<const RecordImages>(readImages(record));
    const std::scoped_lock lock(m_atlasMutex);
    std::shared_ptr<const RecordImages>& known = m_atlases[recordToJson(record)];
    return known ? known : known = std::make_shared<const RecordImages>(readImages(record));
}

RecordImages Sidecars::readImages(const SplatRecord& record)
{
    if (record.layers.size() > maxLayersPerFace)
        throw Error(Tr::tr("its record has more than %1 layers").arg(maxLayersPerFace));
    const auto pixelsOf = [&](const QString& path) { return pixelsIn(find(path)); };
    RecordImages images{record.texelsPerMetre};
    for (const RecordLayer& entry : record.layers) {
        Layer layer = entry.material;
        if (!record.isAtlas() && !entry.mask.isEmpty())
            layer.name = pngTitle(readFile(find(entry.mask))).simplified();
        layer.name = layer.name.isEmpty() ? Tr::tr("Layer") : layer.name;
        setMaps(layer, mapsOf(record, entry, layer.name), entry.maps);
        const ColorBitmap mask =
            entry.mask.isEmpty() ? sliceOf(record.maskArray, entry.maskSlice) : pixelsOf(entry.mask);
        images.layers.push_back({layer, weightsOf(mask), entry.weight.value_or(0)});
    }
    if (!record.decal.isEmpty())
        images.decal = pixelsOf(record.decal);
    for (const QString& path : record.decalRelief)
        images.decalRelief.push_back(weightsOf(pixelsOf(path)));
    while (!record.reliefArray.empty() &&
           std::ssize(images.decalRelief) < DecalRelief::storedPlanes(record.decalsFlatten))
        images.decalRelief.push_back(weightsOf(sliceOf(record.reliefArray, int(images.decalRelief.size()))));
    return images;
}

PackedMaps Sidecars::mapsOf(const SplatRecord& record, const RecordLayer& entry, const QString& name)
{
    const auto image = [&](const QString& path) { return path.isEmpty() ? nullptr : tilingTexture(find(path), name); };
    if (record.version != arrayRecordVersion)
        return {image(entry.texture), image(entry.reliefTexture), image(entry.finishTexture),
                image(entry.emissionTexture)};
    const std::scoped_lock lock(m_mutex);
    const bool hasHeights = entry.maps.contains("height");
    QStringList paths;
    for (const RecordArray* array : {&record.colorArray, &record.dataArray})
        for (const ArrayImage& part : *array)
            paths << part.path;
    const std::tuple key(paths, entry.slices, hasHeights);
    if (!m_unpacked.contains(key)) {
        PackedMaps maps = unpackSlices(sliceOf(record.colorArray, entry.slices.color),
                                       sliceOf(record.dataArray, entry.slices.surface),
                                       sliceOf(record.dataArray, entry.slices.extra), hasHeights);
        if (entry.slices.emission >= 0)
            maps.emission = makeTexture({}, sliceOf(record.colorArray, entry.slices.emission));
        m_unpacked.emplace(key, maps);
    }
    return m_unpacked.at(key);
}

ColorBitmap Sidecars::sliceOf(const RecordArray& array, int index)
{
    if (index < 0)
        return {};
    auto image = array.begin();
    for (; index >= image->grid.count(); ++image)
        index -= image->grid.count();
    const std::scoped_lock lock(m_mutex);
    if (!m_arrays.contains(image->path))
        m_arrays.emplace(image->path, pixelsIn(find(image->path)));
    const ColorBitmap& whole = m_arrays.at(image->path);
    if (whole.size() % image->grid.size() != glm::ivec2(0))
        throw Error(Tr::tr("its size is no multiple of the columns and rows that the record gives"), image->path);
    return image->grid.slice(whole, index);
}

QString Sidecars::find(const QString& path) const
{
    const auto refuse = [&] {
        throw Error(Tr::tr("the path \"%1\" leads outside the .glb's folder, and is not followed").arg(path));
    };
    const QString relative = QDir::cleanPath(QString(path).replace('\\', '/'));
    // A folder of maps that levels share may lie anywhere. No private file has the name of such a map.
    const bool mayLeave = isSharedMap(relative);
    if (QDir::isAbsolutePath(relative) || (relative.section('/', 0, 0) == ".." && !mayLeave) || relative.contains(":/"))
        refuse();
    std::vector<std::pair<QDir, QString>> places{{m_folder, relative}};
    if (m_otherFolder)
        places.insert(places.end(), {{*m_otherFolder, relative}, {*m_otherFolder, relative.section('/', -1)}});
    for (const auto& [folder, name] : places) {
        QString file = QFileInfo(folder.filePath(name)).canonicalFilePath();
        if (file.isEmpty())
            continue;
        // A symbolic link may also lead out of the folder.
        if (isSharedMap(file) ||
            !QDir(QFileInfo(folder.path()).canonicalFilePath()).relativeFilePath(file).startsWith("../"))
            return file;
        if (!m_otherFolder)
            refuse();
    }
    return {};
}

TexturePtr Sidecars::tilingTexture(const QString& path, const QString& name)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_tilingTextures.find(path); known != m_tilingTextures.end())
        return known->second;
    const ColorBitmap pixels = pixelsIn(path);
    if (std::ranges::all_of(pixels.pixels(), [](Rgba8 pixel) { return pixel == Rgba8{255, 255, 255, 255}; }))
        return m_tilingTextures[path] = nullptr;
    TexturePtr& texture = m_texturesByPixels[digestOfPixels(pixels)];
    // The texture gets no path, since the next export may put another texture there.
    if (!texture)
        texture = openTexture({name, readFile(path)});
    return m_tilingTextures[path] = texture;
}

} // namespace daub
