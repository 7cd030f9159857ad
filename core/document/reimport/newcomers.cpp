#include "core/document/reimport/newcomers.h"

#include "core/document/reimport/patch_laying.h"
#include "core/level/lods.h"
#include "core/paint/transfer/copy_spreader.h"
#include "core/paint/transfer/merging.h"

namespace daub {

namespace {

/// The canvases of one surface.
template <class Canvases>
auto canvasesOn(Canvases& canvases, SurfaceId surface)
{
    return std::ranges::subrange(canvases.lower_bound({surface, 0}), canvases.lower_bound({{surface.value + 1}, 0}));
}

void wipe(Paint& paint, SurfaceId surface)
{
    const auto own = canvasesOn(paint.canvases, surface);
    paint.canvases.erase(own.begin(), own.end());
}

/// Whether `now` has the material that the old surface had. Materials without a name are known by their users.
bool hasMaterialOf(const LevelMatch& match, SurfaceId old, SurfaceId now)
{
    if (const QString& name = match.before().material(old).name; !name.isEmpty())
        return match.after().material(now).name == name;
    const std::optional<SurfaceId> later = match.laterOf(old);
    return later && match.after().surface(*later).material == match.after().surface(now).material;
}

/// Of the copies that share their paint, one that has not been painted further by itself, as far as that can be told.
std::optional<SurfaceId> typicalCopy(const Level& level, const Paint& paint, SurfaceId surface)
{
    std::map<std::size_t, std::vector<SurfaceId>> byTileCount;
    for (const SurfaceId copy : level.copiesOf(surface)) {
        if (const auto role = paint.copyRoles.find(copy);
            role == paint.copyRoles.end() || role->second != CopyRole::Shared)
            continue;
        std::size_t count = 0;
        for (const auto& [face, canvas] : canvasesOn(paint.canvases, copy))
            count += canvas.masks.size() + HandPaint::of(canvas).storedTiles().size();
        byTileCount[count].push_back(copy);
    }
    const auto most = std::ranges::max_element(byTileCount, {}, [](const auto& entry) { return entry.second.size(); });
    return most == byTileCount.end() ? std::nullopt : std::optional(most->second.front());
}

void paintLike(const Level& level, SurfaceId model, SurfaceId copy, Paint& paint)
{
    wipe(paint, copy);
    Paint made{paint.settings};
    for (const auto& [face, canvas] : canvasesOn(paint.canvases, model)) {
        for (const FaceId target : facesOnCopy(level, face, copy)) {
            const FaceMapPtr map =
                made.canvases.contains(target) ? made.canvases.at(target).map : mapOnCopy(level, made, canvas, target);
            if (map)
                made.canvases[target] =
                    withChange(HandPaint::of(made.canvases[target]), {}, seenOnCopy(level, canvas, *map)).on(map);
        }
    }
    std::erase_if(made.canvases, [](const auto& entry) { return entry.second.isBlank(); });
    paint.canvases.merge(made.canvases);
    for (const Layer& layer : paint.layers)
        if (const auto fill = paint.fills.find({model, layer.id}); fill != paint.fills.end())
            paint.fills[{copy, layer.id}] = fill->second;
}

} // namespace

WholeFills carriedFills(const LevelMatch& match, const WholeFills& before)
{
    const Level& level = match.after();
    WholeFills fills;
    for (const auto& [key, fill] : before)
        if (const std::optional<SurfaceId> now = match.laterOf(key.first))
            fills[{*now, key.second}] = fill;

    std::set<std::pair<int, LayerId>> materialsDone;
    for (const auto& [key, fill] : before) {
        const auto [old, layer] = key;
        if (const std::optional<int> node = match.laterNodeOf(match.before().surface(old).node);
            node && fill.isOfObject) {
            const std::vector<SurfaceId> parts = level.surfacesOf(*node);
            for (const SurfaceId id : withAllLods(level, {parts.begin(), parts.end()}))
                if (!match.earlierOf(id))
                    fills.try_emplace({id, layer}, WholeFill{fill.weight, true, false});
        }
        if (!fill.isOfMaterial || !materialsDone.emplace(match.before().surface(old).material, layer).second)
            continue;
        for (SurfaceId id; id.value < level.surfaces().size(); ++id.value) {
            // A surface that had the material all along, and was not filled, was hidden or locked.
            const std::optional<SurfaceId> earlier = match.earlierOf(id);
            const bool hadIt =
                earlier && match.before().surface(*earlier).material == match.before().surface(old).material;
            if (!hadIt && !level.surface(id).isHelper && hasMaterialOf(match, old, id))
                fills.try_emplace({id, layer}, WholeFill{fill.weight}).first->second.isOfMaterial = true;
        }
    }
    return fills;
}

void paintNewCopies(const LevelMatch& match, const Level& level, const Paint& before, Paint& paint)
{
    for (const auto& [old, role] : before.copyRoles)
        if (const std::optional<SurfaceId> now = match.laterOf(old))
            paint.copyRoles[*now] = role;
    std::map<SurfaceId, std::optional<SurfaceId>> models;
    for (SurfaceId id; !paint.copyRoles.empty() && id.value < level.surfaces().size(); ++id.value) {
        if (match.earlierOf(id))
            continue;
        const auto [entry, isNew] = models.try_emplace(level.copiesOf(id).front());
        if (isNew)
            entry->second = typicalCopy(level, paint, id);
        if (const std::optional<SurfaceId> model = entry->second;
            model && level.surface(*model).isHelper == level.surface(id).isHelper) {
            paintLike(level, *model, id, paint);
            paint.copyRoles[id] = CopyRole::Shared;
        }
    }
}

void paintNewLods(const LevelMatch& match, const Level& level, Paint& paint, double reachMetres,
                  const Progress& progress)
{
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value) {
        if (match.earlierOf(id) || level.surface(id).lod.value_or(Lod()).index == 0 || paint.copyRoles.contains(id))
            continue;
        std::vector<Patch> patches;
        bool isPainted = false;
        for (const SurfaceId finest : withAllLods(level, {id})) {
            for (const FaceId face :
                 level.surface(finest).lod.value_or(Lod()).index == 0 ? level.faces(finest) : std::vector<FaceId>()) {
                const auto canvas = paint.canvases.find(face);
                isPainted = isPainted || canvas != paint.canvases.end();
                patches.push_back(canvas == paint.canvases.end() ? Patch{{{1, 1}}, {}, level.cornersOf(face)}
                                                                 : Patch::of(level, canvas->second));
            }
        }
        if (!isPainted)
            continue;
        // A coarse shape may lie far from the fine one. Its faces that find nothing keep their fills.
        const double reach = std::max(reachMetres, glm::length(level.bounds(id).size()) / 4);
        applyEdit(paint, layPatches(level, Paint{paint.settings}, patches, {id}, reach, progress.part(1, 1)).edit);
    }
}

} // namespace daub
