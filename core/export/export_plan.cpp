#include "core/export/export_plan.h"

#include "core/base/io/files.h"
#include "core/export/bake_pieces.h"
#include "core/export/baked_maps.h"
#include "core/export/export_cost.h"
#include "core/export/map_shrinking.h"
#include "core/export/material_references.h"
#include "core/export/packing.h"
#include "core/export/pieces.h"
#include "core/export/shared_copies.h"
#include "core/gltf/asset.h"
#include "core/paint/edits/density.h"

#include <QLocale>

namespace daub {

namespace {

/// An atlas export has at most twice the level's triangles, and so many more.
constexpr qint64 spareTriangles = 20'000;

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

qint64 budgetOf(const ExportOptions& options)
{
    return std::min(options.budgetBytes, options.fitBytes.value_or(INT64_MAX));
}

/// Why the export passes a limit. Empty if it is within the limits.
QString excess(const Level& level, const EngineCost& added, const ExportOptions& options)
{
    const qint64 fileBytes = level.asset().binary.size() + (options.mode == ExportMode::Bake ? added.fileBytes : 0);
    if (const qint64 budget = budgetOf(options); added.textureBytes > budget)
        return Tr::tr("the textures would take %1, and the budget is %2")
            .arg(formatBytes(added.textureBytes), formatBytes(budget));
    if (fileBytes >= maxFileBytes)
        return Tr::tr("the file would be about %1, and a .glb holds %2")
            .arg(formatBytes(fileBytes), formatBytes(maxFileBytes));
    return {};
}

/// How many pages a fill covers. A fill takes no memory, and may be on more pages than can be listed.
double filledPages(const Paint& paint, const Canvas& canvas, const PageGrid& grid)
{
    const auto isFill = [&](const auto& entry) { return entry.second.background() != 0 && paint.shows(entry.first); };
    return std::ranges::any_of(canvas.masks, isFill) ? double(grid.indices().max.x) * grid.indices().max.y : 0;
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

/// Throws TooManyPieces.
std::vector<ExportPage> pagesPerFace(const Paint& paint, const Canvas& canvas, LargeFaces largeFaces)
{
    const PaintSettings& settings = paint.settings;
    const PageGrid grid(canvas.map->frame().size,
                        largeFaces == LargeFaces::Clamp ? maxCanvasSide : settings.maxImageSide);
    if (filledPages(paint, canvas, grid) > maxExportPages)
        throw TooManyPieces();
    std::vector<ExportPage> pages;
    for (const PaintedPage& painted : paintedPages(paint, canvas, grid))
        pages.push_back(
            {painted, &canvas, glm::clamp(painted.page.texels.size(), settings.minImageSide, settings.maxImageSide)});
    return pages;
}

bool hasUnreadableAlpha(const Material& material)
{
    return material.alphaMode != AlphaMode::Opaque && std::ranges::any_of(material.maps, [](const MaterialMap& map) {
               return map.role == MapRole::BaseColor && !map.texture;
           });
}

/// Also fills `costs` with each face's cost, which are partial if it throws TooManyPieces.
void addPages(const Level& level, const ExportOptions& options, PiecePrice price, ExportPlan& plan,
              std::vector<FaceCost>& costs, const Progress& progress)
{
    const Paint& paint = *plan.paint;
    const BakeFacts facts = options.atlas ? BakeFacts(level, paint) : BakeFacts();
    for (const auto& [face, canvas] : paint.canvases) {
        progress.report(costs.size(), paint.canvases.size());
        const Material& material = level.material(face.surface);
        if (options.mode == ExportMode::Bake && hasUnreadableAlpha(material)) {
            plan.skipped.push_back({level.surface(face.surface).name, material.name,
                                    Tr::tr("its texture cannot be read, so baking would fill its holes")});
            continue;
        }
        FaceCost& cost = costs.emplace_back(FaceCost{gpuBytes(canvas.map->frame().size, 4), &canvas});
        const bool isClamped =
            options.largeFaces == LargeFaces::Clamp &&
            std::max(canvas.map->frame().size.x, canvas.map->frame().size.y) > paint.settings.maxImageSide;
        std::vector<ExportPage> pages = options.atlas && !isClamped
                                            ? bakedAtlasPages(level, paint, canvas, facts, price)
                                            : pagesPerFace(paint, canvas, options.largeFaces);
        if (plan.pages.size() + pages.size() > maxExportPages)
            throw TooManyPieces();
        cost.bytes = 0;
        for (ExportPage& page : pages) {
            page.number = plan.pages.size();
            cost.bytes += pageBytes(material, paint, plan.pages.emplace_back(std::move(page)), options);
        }
    }
}

/// A plan with nothing but its paint.
ExportPlan startPlan(const Level& level, Paint paint, ExportMode mode)
{
    const std::map<int, int> shared = findSharedCopies(level, paint, mode);
    const auto ofCopies = std::make_shared<std::map<FaceId, Canvas>>();
    for (auto canvas = paint.canvases.begin(); canvas != paint.canvases.end();)
        if (const auto own = canvas++; shared.contains(level.surface(own->first.surface).node))
            ofCopies->insert(paint.canvases.extract(own));
    return {std::make_shared<const Paint>(std::move(paint)), shared, ofCopies};
}

ExportPlan layOut(const Level& level, ExportPlan plan, const ExportOptions& options, PiecePrice price,
                  const Progress& progress)
{
    const Paint& paint = *plan.paint;
    const bool bakes = options.mode == ExportMode::Bake;
    std::vector<FaceCost> costs;
    try {
        if (!bakes && options.atlas)
            plan.atlas = layOutMaskAtlas(level, paint, price, plan.pages, progress);
        else
            addPages(level, options, price, plan, costs, progress);
        // Packing only adds to the cost, so a refusal need not wait for it.
        addUpCosts(level, options, plan);
        if (bakes && plan.added.textureBytes <= budgetOf(options)) {
            plan.sheets = options.atlas ? packAtlas(level, paint, plan.pages) : sheetPerPage(plan.pages);
            addUpCosts(level, options, plan);
        }
        plan.refusal = excess(level, plan.added, options);
    } catch (const TooManyPieces&) {
        plan.refusal = Tr::tr("there would be more than the limit of %L1 pages").arg(maxExportPages);
        plan.added.textureBytes = maxExportPages * gpuBytes(glm::ivec2(paint.settings.maxImageSide), 1);
    }
    if (!plan.refusal.isEmpty() && !costs.empty())
        plan.refusal = Tr::tr("%1. The largest faces are %2").arg(plan.refusal, describeLargest(level, costs));
    if (!plan.refusal.isEmpty())
        return plan;
    plan.cuts = cutSurfaces(level, plan.pages, progress.part(1, 1));
    plan.added.triangles = trianglesAddedByCuts(level, plan);
    return plan;
}

ExportPlan planAsItIs(const Level& level, Paint source, const ExportOptions& options, const Progress& progress)
{
    const ExportPlan start = startPlan(level, std::move(source), options.mode);
    ExportPlan plan = layOut(level, start, options, {}, progress);
    const Paint& paint = *plan.paint;
    // Fewer, larger pieces take more pixels, and cut fewer triangles. Past this price no two pieces would stay apart.
    constexpr double highestPrice = 2e7;
    const qint64 ofDecals = trianglesOfDecals(level, paint);
    const qint64 mostCuts = std::max(qint64(level.triangleCount()) + spareTriangles - ofDecals, spareTriangles / 2);
    for (PiecePrice price; options.atlas && plan.added.triangles > mostCuts && price.pixels < highestPrice;) {
        // The number of pieces falls with about the square root of their price.
        price.pixels *= std::max(std::pow(double(plan.added.triangles) / double(mostCuts), 2), 3.0);
        plan = layOut(level, start, options, price, progress.part(1, 1));
    }
    plan.added.triangles += ofDecals;

    for (const Layer& layer : paint.layers)
        if (layer.isHidden)
            plan.notes << Tr::tr("The layer \"%1\" is hidden, and is left out.").arg(layer.name);
    for (const SkippedFace& face : plan.skipped)
        plan.notes << Tr::tr("Paint on the material \"%1\" is left out: %2. INCLUDE would keep it.")
                          .arg(face.material, face.reason);
    plan.notes.removeDuplicates();
    plan.notes << notesOnExtensions(level, plan.pages, options.mode);
    if (options.mode == ExportMode::Bake)
        plan.notes << notesOnOcclusion(level, paint, plan.pages);
    return plan;
}

Paint withDecalsAsMeshes(Paint paint)
{
    for (Decal& decal : paint.decals)
        decal.asMesh = true;
    for (auto& [face, canvas] : paint.canvases)
        canvas.wipeDecals();
    std::erase_if(paint.canvases, [](const auto& entry) { return entry.second.isBlank(); });
    return paint;
}

} // namespace

std::vector<Layer> ExportPlan::usedLayers() const
{
    std::set<LayerId> used;
    for (const ExportPage& page : pages)
        used.insert(page.layers.begin(), page.layers.end());
    std::vector<Layer> layers = paint->layers;
    std::erase_if(layers, [&](const Layer& layer) { return !used.contains(layer.id); });
    return layers;
}

std::map<int, qint64> ExportPlan::copyCounts() const
{
    std::map<int, qint64> counts;
    for (const auto& [copy, model] : sharedCopies)
        ++counts[model];
    return counts;
}

ExportPlan planAtOneDensity(const Level& level, const Paint& paint, const ExportOptions& options, DerivedPaint& derived,
                            const Progress& progress)
{
    Paint source = options.decalsAsMeshes ? withDecalsAsMeshes(paint) : paint;
    shrinkLayerMaps(source, options.mapSideLimit());
    if (options.texelsPerMetre)
        applyEdit(source, changeDensity(level, source, *options.texelsPerMetre, progress.part(0, 0.3)));
    derived = derived.following(source, Sharpness::Full, progress.part(0.3, 0.7));
    if (const QString refusal = derived.refusal(source); !refusal.isEmpty())
        return {.paint = std::make_shared<const Paint>(source), .refusal = refusal, .needsLowerDensity = true};
    Warnings warnings;
    ExportPlan plan = planAsItIs(level, derived.flattened(source, warnings), options, progress.part(0.7, 1));
    plan.notes << derived.notes(source);
    plan.warnings = warnings;
    return plan;
}

} // namespace daub
