#include "core/export/include/sidecars.h"

#include "core/base/files.h"
#include "core/image/color.h"
#include "core/image/mip_chain.h"
#include "core/image/png.h"
#include "core/paint/pages.h"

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

Mask maskOf(const ColorBitmap& image, glm::ivec2 size, std::uint8_t background = 0)
{
    Mask own(background);
    own.paste(weightsOf(image), {});
    if (size == image.size())
        return own;
    Mask scaled(background);
    scaled.paste(resampled(own, image.rect(), size), {});
    return scaled;
}

/// `rect` is the part of the mask space that `image` covers.
DecalImage decalOf(ColorBitmap image, const Box2& rect, glm::ivec2 size)
{
    const Box2 area{rect.min * glm::dvec2(size), rect.max * glm::dvec2(size)};
    const Rect texels = Rect{{0, 0}, size}.touchedBy({glm::round(area.min), glm::round(area.max)});
    if (texels.size() != image.size() ||
        glm::distance(area.min, texels.box().min) + glm::distance(area.max, texels.box().max) > 0.01) {
        const MipChain chain(image, TexelKind::PremultipliedColor);
        const float level = chain.levelFor({1 / area.size().x, 0}, {0, 1 / area.size().y});
        image = ColorBitmap(texels.size());
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                image.at(x, y) = fromFilterable(
                    chain.sample((glm::dvec2(texels.min + glm::ivec2(x, y)) + 0.5 - area.min) / area.size(), level,
                                 {Wrap::Clamp, Wrap::Clamp}));
    }
    std::ranges::transform(image.pixels(), image.row(0), [](Rgba8 pixel) { return pixel.a == 0 ? Rgba8() : pixel; });
    DecalImage decal;
    decal.paste(image, texels.min);
    return decal;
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

RecordImages Sidecars::read(const SplatRecord& record)
{
    RecordImages images;
    std::vector<ColorBitmap> masks;
    for (const RecordLayer& layer : record.layers) {
        if (layer.mask.isEmpty())
            continue;
        if (masks.size() == maxLayersPerFace)
            throw Error(Tr::tr("its record has more than %1 layers").arg(maxLayersPerFace));
        images.size = glm::max(images.size, masks.emplace_back(pixelsIn(find(layer.mask))).size());
        Layer material = layer.material;
        material.name = pngTitle(readFile(find(layer.mask))).simplified();
        if (material.name.isEmpty())
            material.name = Tr::tr("Layer");
        readMaps(layer, material);
        material.tiling = layer.isTriplanar ? Tiling::Triplanar : layer.planarUv ? Tiling::Planar : Tiling::Uv;
        images.isAutomaticallyTriplanar |= layer.isTriplanar && layer.isAutomatic;
        images.layers.push_back({std::move(material), {}});
        if (!images.planarUv)
            images.planarUv = layer.planarUv;
    }
    if (!record.decal.isEmpty()) {
        const ColorBitmap decal = pixelsIn(find(record.decal));
        if (masks.empty())
            images.size =
                glm::clamp(glm::round(glm::dvec2(decal.size()) / record.decalRect.size()), 1.0, double(maxImageSide));
        images.decal = decalOf(decal, record.decalRect, images.size);
    }
    for (std::size_t index = 0; index < masks.size(); ++index)
        images.layers[index].mask = maskOf(masks[index], images.size);
    for (int plane = 0; plane < record.decalRelief.size(); ++plane)
        images.decalRelief.planes[plane] =
            maskOf(pixelsIn(find(record.decalRelief[plane])), images.size, DecalRelief::neutral[plane]);
    return images;
}

std::shared_ptr<const AtlasImages> Sidecars::readAtlas(const SplatRecord& record)
{
    if (record.layers.size() > maxLayersPerFace)
        throw Error(Tr::tr("its record has more than %1 layers").arg(maxLayersPerFace));
    const std::scoped_lock lock(m_atlasMutex);
    std::shared_ptr<const AtlasImages>& known = m_atlases[recordToJson(record)];
    if (known)
        return known;

    const auto pixelsOf = [&](const QString& path) { return pixelsIn(find(path)); };
    AtlasImages images{record.texelsPerMetre};
    for (const RecordLayer& entry : record.layers) {
        Layer layer = entry.material;
        layer.name = layer.name.isEmpty() ? Tr::tr("Layer") : layer.name;
        readMaps(entry, layer);
        images.layers.push_back(
            {layer, entry.weight ? GrayBitmap() : weightsOf(pixelsOf(entry.mask)), entry.weight.value_or(0)});
    }
    if (!record.decal.isEmpty())
        images.decal = pixelsOf(record.decal);
    for (const QString& path : record.decalRelief)
        images.decalRelief.push_back(weightsOf(pixelsOf(path)));
    return known = std::make_shared<const AtlasImages>(std::move(images));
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
        // A link may lead out as well.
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
    // It gets no path, since the next export may put another texture there.
    if (!texture)
        texture = openTexture({name, readFile(path)});
    return m_tilingTextures[path] = texture;
}

} // namespace daub
