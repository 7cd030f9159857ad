#include "core/export/include/include_export.h"

#include "core/base/files.h"
#include "core/export/include/splat_record.h"
#include "core/gltf/asset.h"
#include "core/image/padding.h"
#include "core/image/png.h"
#include "core/material/packed_maps.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace daub {

namespace {

/// A loader is one file, with what the loaders share put in the place of the lines that name it.
QByteArray withIncludes(QByteArray text)
{
    return text.replace("// #include \"splat_records.js\"\n", readFile(":/resources/engines/splat_records.js"))
        .replace("#include \"splat_blend.glsl\"\n", readFile(":/shaders/splat_blend.glsl"));
}

glm::dmat3x2 planarFromMask(const ExportPage& page)
{
    const Box2 texels = page.page.texels.box();
    return page.canvas->map->planarFromTexel() *
           glm::dmat3({texels.size().x, 0, 0}, {0, texels.size().y, 0}, {texels.min, 1});
}

QString addMask(SidecarWriter& sidecars, const Mask& mask, const ExportPage& page, const QString& path,
                const QString& title = {})
{
    return sidecars.add(
        path, [&mask, &page, title] { return encodePng(resampled(mask, page.page.texels, page.imageSize), title); });
}

RecordLayer addPageLayer(SidecarWriter& sidecars, const Layer& layer, const ExportPage& page, const QString& stem)
{
    const FaceMap& map = *page.canvas->map;
    RecordLayer entry = sidecars.addLayer(layer, stem);
    entry.mask = addMask(sidecars, page.canvas->masks.at(layer.id), page, stem + "_mask.png", layer.name);
    // Its size goes into its scale, where every reader finds it.
    entry.material.sizeMetres /= layer.scale;
    entry.material.scale = map.repeatsOf(layer);
    if (map.overridesUvs(layer))
        entry.planarUv = planarFromMask(page);
    entry.isTriplanar = map.projectionOf(layer) == Projection::Triplanar;
    entry.isAutomatic = layer.tiling == Tiling::Auto;
    return entry;
}

void addPageDecal(SidecarWriter& sidecars, const ExportPage& page, const QString& stem, SplatRecord& record)
{
    record.decal = sidecars.add(stem + "_decal.png", [&page] {
        return encodePng(
            withColorUnderClearPixels(resampled(page.canvas->decalLayer, page.page.texels, page.imageSize)),
            PngChannels::Rgba);
    });
    for (int plane = 0; page.hasDecalRelief && plane < DecalRelief::PlaneCount; ++plane)
        record.decalRelief << addMask(sidecars, page.canvas->reliefLayer.planes[plane], page,
                                      stem + "_decal_relief" + QString::number(plane + 1) + ".png");
}

} // namespace

QString sidecarFolderFor(const QString& glbPath)
{
    return QFileInfo(glbPath).completeBaseName() + ".splat";
}

bool isSidecarName(const QString& path, const QString& glbPath)
{
    static const QRegularExpression name(
        R"(\A[af]\d+_(layer\d+_(tex|relief|finish|mask)|decal|decal_relief\d)\.(png|jpg)\z)");
    return path.section('/', 0, 0) == sidecarFolderFor(glbPath) && name.match(path.section('/', 1)).hasMatch();
}

std::vector<PageBinding> addIncludedPages(GltfAsset& asset, const Level& level, const Paint& paint,
                                          const ExportPlan& plan, const QString& glbPath, SideFiles& files,
                                          const Progress& progress)
{
    SidecarWriter sidecars(perFaceRecordVersion);
    std::vector<PageBinding> bindings;
    for (const ExportPage& page : plan.pages) {
        const QString stem = sidecarFolderFor(glbPath) + "/f" + QString::number(page.number);
        const int uvSet = std::max(int(level.surface(page.face().surface).mesh->uvSets.size()), 2);
        SplatRecord record{.face = page.number, .maskUv = uvSemantic(uvSet)};
        for (const LayerId id : page.layers)
            record.layers.push_back(addPageLayer(sidecars, *paint.findLayer(id), page,
                                                 stem + "_layer" + QString::number(record.layers.size() + 1)));
        if (page.hasDecal)
            addPageDecal(sidecars, page, stem, record);
        bindings.push_back(
            {addRecordMaterial(asset, level, level.surface(page.face().surface).material, page.number, record),
             {{uvSet, UvMapping::ofPage(page)}}});
    }

    sidecars.encode(files, progress);
    return bindings;
}

void addLoaders(const std::set<Engine>& engines, SideFiles& files)
{
    for (const EngineLoader& loader : engineLoaders())
        if (engines.contains(loader.engine))
            for (const QString& name : loader.files)
                files[name] = withIncludes(readFile(":/resources/engines/" + name));
}

} // namespace daub
