#include "core/export/export_plan.h"

#include "core/base/files.h"
#include "core/export/baked_maps.h"
#include "core/export/material_references.h"
#include "core/export/packing.h"
#include "core/gltf/asset.h"
#include "core/material/layer_properties.h"

#include <QLocale>

namespace daub {

namespace {

struct FaceCost {
    qint64 bytes = 0;
    const Canvas* canvas = nullptr;
};

QString describeLargest(const Level& level, std::vector<FaceCost> costs)
{
    std::ranges::stable_sort(costs, std::greater(), &FaceCost::bytes);
    costs.resize(std::min<std::size_t>(costs.size(), 3));
    QStringList faces;
    for (const auto& [bytes, canvas] : costs) {
        const glm::dvec2 metres = glm::dvec2(canvas->map->frame().size) / canvas->map->texelsPerMetre();
        faces << Tr::tr("%1 × %2 m on \"%3\" (%4)")
                     .arg(QLocale().toString(metres.x, 'f', 1), QLocale().toString(metres.y, 'f', 1),
                          level.surface(canvas->map->face().surface).name, formatBytes(bytes));
    }
    return faces.join(", ");
}

/// Empty if the export is within the limits.
QString excess(const Level& level, qint64 textureBytes, const ExportOptions& options)
{
    const qint64 fileBytes = likelyFileBytes(level, textureBytes, options);
    if (textureBytes > options.budgetBytes)
        return Tr::tr("the textures would take %1, and the budget is %2")
            .arg(formatBytes(textureBytes), formatBytes(options.budgetBytes));
    if (fileBytes >= maxFileBytes)
        return Tr::tr("the file would be about %1, and a .glb holds %2")
            .arg(formatBytes(fileBytes), formatBytes(maxFileBytes));
    return {};
}

/// A fill costs the document nothing, and may be on more pages than can be listed.
double filledPages(const Paint& paint, const Canvas& canvas, const PageGrid& grid)
{
    const auto isFill = [&](const auto& entry) { return entry.second.background() != 0 && paint.shows(entry.first); };
    return std::ranges::any_of(canvas.masks, isFill) ? double(grid.indices().max.x) * grid.indices().max.y : 0;
}

/// With mips, which add a third.
qint64 gpuBytes(glm::ivec2 size, int bytesPerTexel)
{
    return qint64(size.x) * size.y * bytesPerTexel * 4 / 3;
}

int bytesPerTexel(const Material& material, const Paint& paint, const PaintedPage& page, ExportMode mode)
{
    return mode == ExportMode::Bake ? 4 * mostBakedImages(material, paint, page)
                                    : int(page.layers.size()) + (page.hasDecal ? 4 : 0) +
                                          (page.hasDecalRelief ? DecalRelief::PlaneCount : 0);
}

qint64 bakedBytes(const Level& level, const Paint& paint, const ExportPlan& plan)
{
    qint64 bytes = 0;
    for (const Sheet& sheet : plan.sheets) {
        int depth = 0;
        for (const Sheet::Place& place : sheet.places) {
            const ExportPage& page = plan.pages[place.page];

            depth = std::max(depth, bytesPerTexel(level.material(page.face().surface), paint, page, ExportMode::Bake));
        }
        bytes += gpuBytes(sheet.size, depth);
    }
    return bytes;
}

void addLayerCosts(const Paint& paint, ExportPlan& plan)
{
    std::map<LayerId, std::set<QString>> optionalFields;
    for (const ExportPage& page : plan.pages) {
        for (const LayerId id : page.layers) {
            const Layer& layer = *paint.findLayer(id);
            std::set<QString>& fields = optionalFields[id];
            if (page.canvas->map->projectionOf(layer) == Projection::Triplanar)
                fields.insert("triplanar");
            if (page.canvas->map->overridesUvs(layer))
                fields.insert("planar_uv");
        }
    }

    std::set<TexturePtr> textures;
    const auto largestOf = [](std::initializer_list<TexturePtr> images) {
        glm::ivec2 size(0);
        for (const TexturePtr& image : images)
            size = glm::max(size, image ? image->pixels.size() : size);
        return gpuBytes(size, 4);
    };
    for (const Layer& layer : paint.layers) {
        if (!optionalFields.contains(layer.id))
            continue;
        const qint64 relief = largestOf(
            {layer.normalMap, layer.heightMap.image, layer.alphaIs == AlphaMeaning::Height ? layer.texture : nullptr});
        const qint64 finish = largestOf({layer.occlusionMap.image, layer.roughnessMap.image, layer.metallicMap.image});
        plan.textureBytes += relief + finish + (textures.insert(layer.texture).second ? largestOf({layer.texture}) : 0);
        QStringList fields;
        for (const LayerProperty& property : layerProperties())
            if (property.recorded == LayerProperty::Recorded::UnlessDefault && !property.isDefaultIn(layer))
                fields << property.recordKey;
        if (relief + finish > 0)
            fields << "maps";
        fields << QStringList(optionalFields[layer.id].begin(), optionalFields[layer.id].end());
        if (!fields.isEmpty())
            plan.notes << Tr::tr("The layer \"%1\" needs %2, which a plain version 1 reader ignores. Daub's own "
                                 "loaders show it right.")
                              .arg(layer.name, fields.join(", "));
    }
}

QStringList notesOnOcclusion(const Level& level, const Paint& paint, const std::vector<ExportPage>& pages)
{
    QStringList materials;
    for (const ExportPage& page : pages) {
        const Material& material = level.material(page.face().surface);
        if (!material.unlit && reliefOf({}, paint, page).hasOcclusion && !reliefOf(material, paint, page).hasOcclusion)
            materials << material.name;
    }
    if (materials.isEmpty())
        return {};
    return {
        Tr::tr("The material %1 keeps its own occlusion, which has its own UVs, so that of its layers is not baked.")
            .arg(firstFew(materials))};
}

} // namespace

qint64 likelyFileBytes(const Level& level, qint64 textureBytes, const ExportOptions& options)
{
    // A texel takes 16/3 bytes on the GPU, and about 2 in the PNG of a photographic texture.
    return level.asset().binary.size() + (options.mode == ExportMode::Bake && !options.jpeg ? textureBytes * 3 / 8 : 0);
}

ExportPlan planExport(const Level& level, const Paint& paint, const ExportOptions& options)
{
    const PaintSettings& settings = paint.settings;
    const bool bakes = options.mode == ExportMode::Bake;
    const int minSide = bakes && options.atlas ? 1 : settings.minImageSide;
    ExportPlan plan;
    std::vector<FaceCost> costs;
    bool hasTooManyPages = false;
    for (const auto& [face, canvas] : paint.canvases) {
        const Material& material = level.material(face.surface);
        if (bakes && material.alphaMode != AlphaMode::Opaque) {
            plan.skipped.push_back({face, level.surface(face.surface).name, material.name,
                                    Tr::tr("its material is not opaque, and baking would lose its alpha")});
            continue;
        }
        const PageGrid grid(canvas.map->frame().size,
                            options.largeFaces == LargeFaces::Clamp ? maxCanvasSide : settings.maxImageSide);
        FaceCost& cost = costs.emplace_back(FaceCost{0, &canvas});
        if (double(plan.pages.size()) + filledPages(paint, canvas, grid) > maxExportPages) {
            cost.bytes = gpuBytes(canvas.map->frame().size, bakes ? 4 : 1);
            plan.textureBytes += cost.bytes;
            hasTooManyPages = true;
            continue;
        }
        for (const PaintedPage& painted : paintedPages(paint, canvas, grid)) {
            const glm::ivec2 size = glm::clamp(painted.page.texels.size(), minSide, settings.maxImageSide);
            plan.pages.push_back({painted, &canvas, grid, size, plan.pages.size()});
            cost.bytes += gpuBytes(size, bytesPerTexel(material, paint, painted, options.mode));
        }
        plan.textureBytes += cost.bytes;
    }
    for (const Layer& layer : paint.layers)
        if (layer.isHidden)
            plan.notes << Tr::tr("The layer \"%1\" is hidden, and is left out.").arg(layer.name);
    plan.notes << notesOnExtensions(level, plan.pages, options.mode);
    if (bakes)
        plan.notes << notesOnOcclusion(level, paint, plan.pages);
    if (!bakes) {
        addLayerCosts(paint, plan);
    } else if (plan.textureBytes <= options.budgetBytes && !hasTooManyPages) {
        plan.sheets = options.atlas ? packAtlas(level, paint, plan.pages) : sheetPerPage(plan.pages);
        plan.textureBytes = bakedBytes(level, paint, plan);
    }
    const QString problem = hasTooManyPages
                                ? Tr::tr("there would be more than the limit of %L1 pages").arg(maxExportPages)
                                : excess(level, plan.textureBytes, options);
    if (!problem.isEmpty())
        plan.refusal = Tr::tr("%1. The largest faces are %2. Give each large face one image (--large-faces clamp), "
                              "pack small ones into an atlas (--atlas), lower the image sizes in the project settings, "
                              "or erase paint that is not needed")
                           .arg(problem, describeLargest(level, costs));
    return plan;
}

} // namespace daub
