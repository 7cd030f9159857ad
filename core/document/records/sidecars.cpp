#include "core/document/records/sidecars.h"

#include "core/base/io/files.h"
#include "core/image/color.h"
#include "core/image/png.h"
#include "core/paint/canvas/canvas.h"

#include <QCryptographicHash>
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

} // namespace

Sidecars::Sidecars(const QDir& folder, const QString& otherFolder) : m_folder(folder)
{
    if (!otherFolder.isEmpty())
        m_otherFolder.emplace(otherFolder);
}

QStringList Sidecars::missing(const SplatRecord& record) const
{
    QStringList paths = record.files();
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
        if (record.version == perFaceRecordVersion)
            layer.name = pngTitle(readFile(find(entry.mask))).simplified();
        layer.name = layer.name.isEmpty() ? Tr::tr("Layer") : layer.name;
        readMaps(entry, layer);
        images.layers.push_back(
            {layer, entry.weight ? GrayBitmap() : weightsOf(pixelsOf(entry.mask)), entry.weight.value_or(0)});
    }
    if (!record.decal.isEmpty())
        images.decal = pixelsOf(record.decal);
    for (const QString& path : record.decalRelief)
        images.decalRelief.push_back(weightsOf(pixelsOf(path)));
    return images;
}

void Sidecars::readMaps(const RecordLayer& entry, Layer& layer)
{
    const auto image = [&](const QString& path) {
        return path.isEmpty() ? nullptr : tilingTexture(find(path), layer.name);
    };
    const auto channel = [&](const char* map, const QString& path, int index) {
        const TexturePtr found = entry.maps.contains(map) ? image(path) : nullptr;
        return found ? ChannelMap{found, index} : ChannelMap();
    };
    layer.texture = image(entry.texture);
    layer.normalMap = channel("normal", entry.reliefTexture, 0).image;
    layer.heightMap = channel("height", entry.reliefTexture, 2);
    layer.occlusionMap = channel("occlusion", entry.finishTexture, 0);
    layer.roughnessMap = channel("roughness", entry.finishTexture, 1);
    layer.metallicMap = channel("metallic", entry.finishTexture, 2);
}

QString Sidecars::find(const QString& path) const
{
    const auto refuse = [&] {
        throw Error(Tr::tr("the path \"%1\" leads outside the .glb's folder, and is not followed").arg(path));
    };
    const QString relative = QDir::cleanPath(QString(path).replace('\\', '/'));
    if (QDir::isAbsolutePath(relative) || relative.section('/', 0, 0) == ".." || relative.contains(":/"))
        refuse();
    std::vector<std::pair<QDir, QString>> places{{m_folder, relative}};
    if (m_otherFolder)
        places.insert(places.end(), {{*m_otherFolder, relative}, {*m_otherFolder, relative.section('/', -1)}});
    for (const auto& [folder, name] : places) {
        QString file = QFileInfo(folder.filePath(name)).canonicalFilePath();
        if (file.isEmpty())
            continue;
        // A symbolic link may also lead out of the folder.
        if (!QDir(QFileInfo(folder.path()).canonicalFilePath()).relativeFilePath(file).startsWith("../"))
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
    TexturePtr& texture =
        m_texturesByPixels[QCryptographicHash::hash(QByteArrayView(reinterpret_cast<const char*>(pixels.row(0)),
                                                                   std::ssize(pixels.pixels()) * 4),
                                                    QCryptographicHash::Md5) +
                           QByteArray::number(pixels.width())];
    // The texture gets no path, since the next export may put another texture there.
    if (!texture)
        texture = openTexture({name, readFile(path)});
    return m_tilingTextures[path] = texture;
}

} // namespace daub
