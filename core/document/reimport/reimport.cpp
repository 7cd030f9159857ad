#include "core/document/reimport/reimport.h"

#include "core/document/reimport/canvas_transfer.h"
#include "core/document/reimport/carried_objects.h"
#include "core/document/reimport/kept_faces.h"
#include "core/document/reimport/newcomers.h"
#include "core/document/reimport/patch_laying.h"
#include "core/paint/decal/decal_layer.h"
#include "core/paint/rules/fields/rule_weights.h"

namespace daub {

std::size_t ReimportReport::count(FaceFate fate) const
{
    std::size_t sum = 0;
    for (const ObjectReport& object : objects)
        sum += object.fate == fate ? object.faceCount : 0;
    return sum;
}

Reimport carryPaint(const Project& project, const LevelPtr& level, double reachMetres, const Progress& progress)
{
    const Paint& before = project.paint;
    const LevelMatch match(*project.level, *level, reachMetres, progress.part(0, 0.15));
    const GivenFaces kept = keptFaces(match, before);
    Reimport result{kept.empty() ? level : std::make_shared<const Level>(level, kept, progress.part(0.15, 0.25)),
                    {.settings = before.settings, .layers = before.layers, .fills = carriedFills(match, before.fills)}};
    Paint& paint = result.paint;

    CarriedCanvases carried =
        carryCanvases(match, *result.level, before, paint.fills, reachMetres, progress.part(0.25, 0.8));
    paint.canvases = std::move(carried.canvases);
    paint.orphans = std::move(carried.orphans);
    result.report.objects = std::move(carried.objects);
    paintNewCopies(match, *result.level, before, paint);
    paintNewLods(match, *result.level, paint, reachMetres, progress.part(0.8, 0.8));

    for (const Decal& decal : before.decals) {
        progress.throwIfCancelled();
        std::ranges::move(carriedDecals(match, decal, reachMetres), std::back_inserter(paint.decals));
    }
    for (const Path& path : before.paths)
        paint.paths.push_back(carriedPath(match, path, reachMetres));
    for (Layer& layer : paint.layers) {
        layer = carriedLayer(match, layer);
        result.warnings << unmatchedNames(*result.level, layer);
    }
    applyEdit(paint, redrawDecalLayers(*result.level, paint, progress.part(0.8, 1)));
    return result;
}

PaintEdit attachOrphans(const Level& level, const Paint& paint, const QStringList& objects, double reachMetres,
                        const Progress& progress)
{
    const Visibility drawn = level.startingVisibility();
    std::vector<Patch> orphans = dropOrphans(paint, objects).orphans.value_or(paint.orphans);
    Paint grown = paint;
    Paint changed{.settings = paint.settings, .decals = paint.decals};
    for (const QString& object : objects) {
        const bool hasNamesake = std::ranges::count(level.surfaces(), object, &Surface::name) > 0;
        std::set<SurfaceId> surfaces;
        for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
            if (hasNamesake ? level.surface(id).name == object : drawn.shows(id))
                surfaces.insert(id);
        std::vector<Patch> patches;
        std::ranges::copy_if(paint.orphans, std::back_inserter(patches),
                             [&](const Patch& patch) { return patch.object == object; });

        LaidPatches laid = layPatches(level, grown, patches, surfaces, reachMetres, progress.part(0, 0.9));
        orphans.insert(orphans.end(), laid.leftOvers.begin(), laid.leftOvers.end());
        applyEdit(changed, laid.edit);
        applyEdit(grown, std::move(laid.edit));
    }
    if (changed.canvases.empty())
        return {};
    PaintEdit edit = redrawDecalLayers(level, changed, progress.part(0.9, 1));
    std::erase_if(edit.canvases, [&](const auto& entry) { return !changed.canvases.contains(entry.first); });
    edit.orphans = std::move(orphans);
    return edit;
}

PaintEdit dropOrphans(const Paint& paint, const QStringList& objects)
{
    std::vector<Patch> orphans = paint.orphans;
    if (std::erase_if(orphans, [&](const Patch& patch) { return objects.contains(patch.object); }) == 0)
        return {};
    return {.orphans = std::move(orphans)};
}

} // namespace daub
