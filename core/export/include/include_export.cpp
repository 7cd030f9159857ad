#include "core/export/include/include_export.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/export/include/splat_record.h"
#include "core/gltf/asset.h"
#include "core/image/padding.h"
#include "core/image/png.h"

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
    static const QRegularExpression name(R"(\Af\d+_(layer\d+_(tex|mask)|decal)\.png\z)");
    return path.section('/', 0, 0) == sidecarFolderFor(glbPath) && name.match(path.section('/', 1)).hasMatch();
}

std::vector<PageBinding> addIncludedPages(GltfAsset& asset, const Level& level, const Paint& paint,
                                          const ExportPlan& plan, const QString& glbPath, SideFiles& files,
                                          const Progress& progress)
{
    std::vector<std::pair<QString, std::function<QByteArray()>>> jobs;
    std::map<QByteArray, QString> tilingPaths;
    std::vector<PageBinding> bindings;
    for (const ExportPage& page : plan.pages) {
        const QString stem = sidecarFolderFor(glbPath) + "/f" + QString::number(page.number);
        const int uvSet = std::max(int(level.surface(page.face().surface).mesh->uvSets.size()), 2);
        SplatRecord record{page.number, uvSemantic(uvSet)};
        for (const LayerId id : page.layers) {
            const Layer* layer = paint.findLayer(id);
            const QString slot = stem + "_layer" + QString::number(record.layers.size() + 1);
            const auto [tiling, isNew] =
                tilingPaths.try_emplace(layer->texture ? layer->texture->bytes : QByteArray(), slot + "_tex.png");
            if (isNew)
                jobs.emplace_back(tiling->second, [layer] { return tilingFile(layer->texture); });
            record.layers.push_back({tiling->second, slot + "_mask.png", *layer});
            if (page.canvas->map->overridesUvs(layer->tiling))
                record.layers.back().planarUv = planarFromMask(page);
            jobs.emplace_back(record.layers.back().mask, [layer, &page] {
                return encodePng(resampled(page.canvas->masks.at(layer->id), page.page.texels, page.imageSize),
                                 layer->name);
            });
        }
        if (page.hasDecal) {
            record.decal = stem + "_decal.png";
            jobs.emplace_back(record.decal, [&page] { return decalFile(page); });
        }
        bindings.push_back({.material = addMaterial(asset, level, page, record), .uvSet = uvSet});
    }

    for (const auto& [path, job] : jobs)
        files[path] = {};
    parallelFor(jobs.size(), progress, [&](std::size_t index) { files.at(jobs[index].first) = jobs[index].second(); });
    return bindings;
}

void addLoaders(const std::set<Engine>& engines, SideFiles& files)
{
    for (const EngineLoader& loader : engineLoaders())
        if (engines.contains(loader.engine))
            for (const QString& name : loader.files)
                files[name] = readFile(":/resources/engines/" + name);
}

} // namespace daub
