#include "core/export/include/include_export.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/export/include/splat_record.h"
#include "core/gltf/asset.h"
#include "core/image/padding.h"
#include "core/image/png.h"
#include "core/material/packed_maps.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace daub {

namespace {

/// Transparent pixels take their neighbours' colour, since engines filter without weighting by alpha.
QByteArray decalFile(const ExportPage& page)
{
    ColorBitmap image = resampled(page.canvas->decalLayer, page.page.texels, page.imageSize);
    GrayBitmap alpha(image.size());
    std::ranges::transform(image.pixels(), alpha.row(0), &Rgba8::a);
    pad(image, alpha);
    std::ranges::transform(image.pixels(), alpha.pixels(), image.row(0),
                           [](Rgba8 pixel, std::uint8_t a) { return Rgba8{pixel.r, pixel.g, pixel.b, a}; });
    return encodePng(image, PngChannels::Rgba);
}

/// A flat colour gets a white texture, so that a reader needs no special case.
QByteArray tilingFile(const TexturePtr& texture)
{
    if (texture && gltfMediaType(texture->bytes) == "image/png")
        return texture->bytes;
    return makeTexture({}, texture ? texture->pixels : ColorBitmap({4, 4}, {255, 255, 255, 255}))->bytes;
}

glm::dmat3x2 planarFromMask(const ExportPage& page)
{
    const Box2 texels = page.page.texels.box();
    return page.canvas->map->planarFromTexel() *
           glm::dmat3({texels.size().x, 0, 0}, {0, texels.size().y, 0}, {texels.min, 1});
}

/// The layer with its opacity in its colour and its size in its scale, where every reader finds them.
Layer asRecorded(Layer layer, const FaceMap& map)
{
    const double repeats = map.repeatsOf(layer);
    layer.sizeMetres /= layer.scale;
    layer.scale = repeats;
    layer.color.a *= layer.opacity;
    return layer;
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

/// Names the sidecars as the records are made, and then encodes them on all cores.
class SidecarWriter {
public:
    RecordLayer addLayer(const Layer& layer, const ExportPage& page, const QString& stem)
    {
        const auto [packed, isNew] = m_packed.try_emplace(layer.id);
        if (isNew)
            packed->second = packMaps(layer);
        const PackedMaps& maps = packed->second;
        const FaceMap& map = *page.canvas->map;
        RecordLayer entry{addTexture(maps.color, stem + "_tex.png"), stem + "_mask.png", asRecorded(layer, map)};
        addMask(page.canvas->masks.at(layer.id), page, entry.mask, layer.name);
        if (map.overridesUvs(layer))
            entry.planarUv = planarFromMask(page);
        entry.isTriplanar = map.projectionOf(layer) == Projection::Triplanar;
        entry.isAutomatic = layer.tiling == Tiling::Auto;
        entry.reliefTexture = maps.relief ? addTexture(maps.relief, stem + "_relief.png") : QString();
        entry.finishTexture = maps.finish ? addTexture(maps.finish, stem + "_finish.png") : QString();
        entry.maps = mapNamesOf(layer);
        return entry;
    }

    void addDecal(const ExportPage& page, const QString& stem, SplatRecord& record)
    {
        record.decal = stem + "_decal.png";
        m_jobs.emplace_back(record.decal, [&page] { return decalFile(page); });
        for (int plane = 0; page.hasDecalRelief && plane < DecalRelief::PlaneCount; ++plane) {
            record.decalRelief << stem + "_decal_relief" + QString::number(plane + 1) + ".png";
            addMask(page.canvas->reliefLayer.planes[plane], page, record.decalRelief.last(), {});
        }
    }

    void encode(SideFiles& files, const Progress& progress) const
    {
        for (const auto& [path, job] : m_jobs)
            files[path] = {};
        parallelFor(m_jobs.size(), progress,
                    [&](std::size_t index) { files.at(m_jobs[index].first) = m_jobs[index].second(); });
    }

private:
    /// Returns the path that the texture was first given.
    QString addTexture(const TexturePtr& texture, const QString& path)
    {
        const bool isMade = texture && texture->bytes.isEmpty();
        const auto [entry, isNew] =
            m_texturePaths.try_emplace({texture ? texture->bytes : QByteArray(), isMade ? texture : nullptr}, path);
        if (isNew)
            m_jobs.emplace_back(path, [texture] { return tilingFile(texture); });
        return entry->second;
    }

    void addMask(const Mask& mask, const ExportPage& page, const QString& path, const QString& title)
    {
        m_jobs.emplace_back(path, [&mask, &page, title] {
            return encodePng(resampled(mask, page.page.texels, page.imageSize), title);
        });
    }

    std::map<LayerId, PackedMaps> m_packed;
    /// By a texture's file, or if it has none, by itself.
    std::map<std::pair<QByteArray, TexturePtr>, QString> m_texturePaths;
    std::vector<std::pair<QString, std::function<QByteArray()>>> m_jobs;
};

int addMaterial(GltfAsset& asset, const Level& level, const ExportPage& page, const SplatRecord& record)
{
    Json json = copyOfMaterial(level, level.surface(page.face().surface).material, 'f' + QString::number(page.number));
    Json& extras = json["extras"];
    if (!extras.is_null() && !extras.is_object())
        extras = {{"value", extras}};
    extras[splatKey] = Json::array({recordToJson(record)});
    return asset.add("materials", std::move(json));
}

} // namespace

QString sidecarFolderFor(const QString& glbPath)
{
    return QFileInfo(glbPath).completeBaseName() + ".splat";
}

bool isSidecarName(const QString& path, const QString& glbPath)
{
    static const QRegularExpression name(R"(\Af\d+_(layer\d+_(tex|relief|finish|mask)|decal|decal_relief\d)\.png\z)");
    return path.section('/', 0, 0) == sidecarFolderFor(glbPath) && name.match(path.section('/', 1)).hasMatch();
}

std::vector<PageBinding> addIncludedPages(GltfAsset& asset, const Level& level, const Paint& paint,
                                          const ExportPlan& plan, const QString& glbPath, SideFiles& files,
                                          const Progress& progress)
{
    SidecarWriter sidecars;
    std::vector<PageBinding> bindings;
    for (const ExportPage& page : plan.pages) {
        const QString stem = sidecarFolderFor(glbPath) + "/f" + QString::number(page.number);
        const int uvSet = std::max(int(level.surface(page.face().surface).mesh->uvSets.size()), 2);
        SplatRecord record{page.number, uvSemantic(uvSet)};
        for (const LayerId id : page.layers)
            record.layers.push_back(sidecars.addLayer(*paint.findLayer(id), page,
                                                      stem + "_layer" + QString::number(record.layers.size() + 1)));
        if (page.hasDecal)
            sidecars.addDecal(page, stem, record);
        bindings.push_back({.material = addMaterial(asset, level, page, record), .uvSet = uvSet});
    }

    sidecars.encode(files, progress);
    return bindings;
}

void addLoaders(const std::set<Engine>& engines, SideFiles& files)
{
    for (const EngineLoader& loader : engineLoaders())
        if (engines.contains(loader.engine))
            for (const QString& name : loader.files)
                files[name] = readFile(":/resources/engines/" + name)
                                  .replace("#include \"splat_blend.glsl\"\n", readFile(":/shaders/splat_blend.glsl"));
}

} // namespace daub
