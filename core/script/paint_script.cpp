#include "core/script/paint_script.h"

#include "core/base/files.h"
#include "core/document/paint_json.h"
#include "core/level/lods.h"
#include "core/level/scene_reader.h"
#include "core/material/layer_json.h"
#include "core/material/texture_sets.h"
#include "core/paint/decal_edits.h"
#include "core/paint/decal_json.h"
#include "core/paint/density.h"
#include "core/paint/fill.h"
#include "core/paint/layer_edits.h"
#include "core/paint/stroke.h"
#include "core/script/script_context.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace daub {

namespace {

using Keys = std::vector<std::string_view>;

Keys operator+(Keys keys, const Keys& more)
{
    keys.insert(keys.end(), more.begin(), more.end());
    return keys;
}

const Keys brushKeys{"points", "pressures", "radius", "hardness", "opacity", "erase",         "wrap",
                     "slope",  "height",    "tip",    "spacing",  "turnTip", "pressureSizes", "pressureFades"};
const Keys decalKeys = Keys{"at", "width", "rotation", "opacity", "depth", "throughWalls", "asMesh", "merge"} +
                       Keys(decalFinishKeys.begin(), decalFinishKeys.end());

ImageReader mapReaderOf(ScriptContext& script)
{
    return [&script](const JsonField& path) { return script.optionalMap(path); };
}

Layer readLayer(ScriptContext& script, const JsonField& field, const Layer& base)
{
    // Unlike the other maps, a colour that is named must be there.
    if (field["texture"] && !field["texture"].text().isEmpty())
        script.image(field["texture"]);
    return layerFromJson(field, mapReaderOf(script),
                         field["material"] ? withMaterial(base, script.material(field["material"])) : base);
}

void applySettings(ScriptContext& script, const JsonField& field)
{
    script.warnOfOtherKeys(field, {"texelsPerMetre", "minImageSide", "maxImageSide"});
    const PaintSettings settings = settingsFromJson(field, script.paint().settings);
    if (field["texelsPerMetre"])
        script.apply(changeDensity(script.level(), script.paint(), settings.texelsPerMetre));
    if (settings != script.paint().settings)
        script.apply({.settings = settings});
}

void defineLayers(ScriptContext& script, const JsonField& layers)
{
    QStringList names;
    for (const JsonField& field : layers.items()) {
        script.warnOfOtherKeys(field, layerKeys() + Keys{"material"});
        if (names.contains(field["name"].text()))
            field["name"].fail(Tr::tr("is used twice"));
        names << field["name"].text();
        const Layer* existing = script.findLayer(names.back());
        const Layer layer = readLayer(script, field, existing ? *existing : Layer());
        script.apply(existing ? changeLayer(script.paint(), layer) : addLayer(script.paint(), layer));
    }
}

void editLayer(ScriptContext& script, const JsonField& action)
{
    const Layer before = script.layerNamed(action["editLayer"]);
    const Layer layer = readLayer(script, action, before);
    if (layer.name != before.name && script.findLayer(layer.name))
        action["name"].fail(Tr::tr("is used twice"));
    const bool clears = action["clear"].flag(false);
    const bool deletes = action["delete"].flag(false);
    if ((clears || deletes) && layer.isLocked)
        action["editLayer"].fail(Tr::tr("names the layer \"%1\", which is hidden or locked").arg(before.name));

    script.apply(changeLayer(script.paint(), layer));
    if (const JsonField position = action["position"])
        script.apply(moveLayer(script.paint(), layer.id, position.integer(0, std::ssize(script.paint().layers) - 1)));
    if (action["duplicate"])
        script.apply(duplicateLayer(script.paint(), layer.id, action["duplicate"].text()));
    if (clears)
        script.apply(clearLayer(script.paint(), layer.id, script.scope()));
    if (deletes)
        script.apply(removeLayer(script.paint(), layer.id));
}

Flow readFlow(const JsonField& action)
{
    return {action["opacity"].number(0, 1, 1), action["erase"].flag(false)};
}

Limit readLimit(const JsonField& field, double min, double max)
{
    if (!field)
        return {};
    const glm::dvec2 range = field.vector<2>(min, max);
    return {true, range.x, field.element(1).number(range.x, max)};
}

void draw(ScriptContext& script, const JsonField& action, const Medium& medium)
{
    const Brush brush{.radiusMetres = action["radius"].number(Brush::minRadiusMetres, Brush::maxRadiusMetres, 0.5),
                      .hardness = action["hardness"].number(0, 1, 1),
                      .flow = readFlow(action),
                      .wrapsAround = action["wrap"].flag(false),
                      .slopeDegrees = readLimit(action["slope"], 0, 180),
                      .heightMetres = readLimit(action["height"], -maxCoordinate, maxCoordinate),
                      .tip = action["tip"] ? script.image(action["tip"]) : nullptr,
                      .spacing = action["spacing"].number(Brush::minSpacing, Brush::maxSpacing, 0.5),
                      .turnsTip = action["turnTip"].flag(false),
                      .pressureSizes = action["pressureSizes"].flag(true),
                      .pressureFades = action["pressureFades"].flag(false)};
    const JsonField pressures = action["pressures"];
    std::vector<std::pair<SurfacePoint, double>> points;
    for (const JsonField& point : action["points"].items())
        points.emplace_back(script.snapped(point), pressures ? pressures.element(std::ssize(points)).number(0, 1) : 1);
    for (std::size_t index = 1; index < points.size(); ++index) {
        const auto& [from, to] = std::tie(points[index - 1], points[index]);
        if (glm::distance(from.first.position, to.first.position) >
            brush.pressed(std::min(from.second, to.second)).radiusMetres * maxScriptLineRadii)
            action["points"]
                .element(std::int64_t(index))
                .fail(Tr::tr("is further than the limit of %L1 brush radii from the point before")
                          .arg(maxScriptLineRadii));
    }
    if (points.empty())
        action["points"].fail(Tr::tr("must list at least one point"));

    Stroke stroke(script.level(), script.paint(), medium, brush, script.scope());
    for (const auto& [point, pressure] : points)
        stroke.lineTo(point, pressure);
    script.apply(stroke.finish());
    if (stroke.fullFaces() > 0)
        script.warnOfFullFaces(action);
}

void stroke(ScriptContext& script, const JsonField& action)
{
    draw(script, action, script.openLayerNamed(action["stroke"]));
}

void smooth(ScriptContext& script, const JsonField& action)
{
    draw(script, action, Smoothing{script.openLayerNamed(action["smooth"])});
}

void pixels(ScriptContext& script, const JsonField& action)
{
    draw(script, action, Pigment{colorFromJson(action["pixels"])});
}

void fill(ScriptContext& script, const JsonField& action)
{
    const LayerId layer = script.openLayerNamed(action["fill"]);
    const std::optional<FaceId> face = script.level().faceOf(script.snapped(action["at"]).triangle);
    if (!face || !script.paint().canvasFor(script.level(), *face))
        action["at"].fail(Tr::tr("is on a face that is too large or too thin to paint"));
    const auto extent = FillExtent(action["extent"].choice(fillExtentNames, 0));
    Fill result = fillFaces(script.level(), script.paint(), facesToFill(script.level(), *face, extent, script.scope()),
                            layer, readFlow(action));
    script.apply(std::move(result.edit));
    if (result.fullFaces > 0)
        script.warnOfFullFaces(action);
}

double readDepth(const JsonField& action, const Decal& decal)
{
    return action["depth"] ? action["depth"].number(Decal::minSideMetres, Decal::maxSideMetres) : decal.depthMetres;
}

void decal(ScriptContext& script, const JsonField& action)
{
    const DecalOptions options{action["width"].number(Decal::minSideMetres, Decal::maxSideMetres, 1),
                               action["rotation"].number(-1e6, 1e6, 0),
                               action["opacity"].number(0, 1, 1),
                               action["throughWalls"].flag(false),
                               decalFinishFromJson(action, mapReaderOf(script)),
                               action["asMesh"].flag(false)};
    Decal placed = placeDecal(script.level(), script.snapped(action["at"]), script.image(action["decal"]), options);
    placed.depthMetres = readDepth(action, placed);
    script.apply(
        stampDecal(script.level(), script.paint(), confinedTo(script.level(), placed, script.scope()), script.mips()));
    if (action["merge"].flag(false))
        script.apply(mergeDecal(script.level(), script.paint(), script.paint().decals.size() - 1));
}

void editDecal(ScriptContext& script, const JsonField& action)
{
    const Level& level = script.level();
    const Paint& paint = script.paint();
    const std::optional<std::size_t> found = decalAt(level, paint.decals, script.snapped(action["editDecal"]));
    if (!found)
        action["editDecal"].fail(Tr::tr("is on no decal"));
    std::size_t index = *found;
    const Decal before = paint.decals[index];
    if (isLocked(level, before, script.scope()))
        action["editDecal"].fail(Tr::tr("is on a decal whose object is hidden or locked"));

    Decal changed = action["at"] ? movedTo(level, before, script.snapped(action["at"])) : before;
    if (action["width"])
        changed = resizedTo(changed, action["width"].number(Decal::minSideMetres, Decal::maxSideMetres));
    if (action["rotation"])
        changed = turnedTo(changed, action["rotation"].number(-1e6, 1e6));
    changed.opacity = action["opacity"].number(0, 1, changed.opacity);
    changed.finish = decalFinishFromJson(action, mapReaderOf(script), changed.finish);
    changed.depthMetres = readDepth(action, changed);
    changed.asMesh = action["asMesh"].flag(changed.asMesh);
    if (const JsonField through = action["throughWalls"])
        changed.reach = through.flag(false) ? DecalReach::ThroughWalls : DecalReach::Seen;
    if (action["duplicate"].flag(false)) {
        index = paint.decals.size();
        script.apply(stampDecal(level, paint, confinedTo(level, changed, script.scope())));
    } else {
        script.apply(
            changeDecal(level, paint, index, confinedTo(level, changed, script.scope(), &before), script.mips()));
    }

    if (action["delete"].flag(false))
        script.apply(removeDecal(level, paint, index));
    else if (action["merge"].flag(false))
        script.apply(mergeDecal(level, paint, index));
    else if (action["position"])
        script.apply(reorderDecal(level, paint, index, action["position"].integer(0, std::ssize(paint.decals) - 1)));
}

std::set<SurfaceId> objectsNamed(const Level& level, const JsonField& names)
{
    std::set<SurfaceId> surfaces;
    for (const JsonField& field : names.items()) {
        const QString name = field.text();
        if (std::ranges::count(level.surfaces(), name, &Surface::name) == 0)
            field.fail(Tr::tr("names the object \"%1\", which does not exist").arg(name));
        for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
            if (level.surface(id).name == name)
                surfaces.insert(id);
    }
    return withAllLods(level, surfaces);
}

void setScope(ScriptContext& script, const JsonField& action)
{
    const JsonField field = action["scope"];
    script.warnOfOtherKeys(field, {"hide", "show", "lock", "cut", "lod"});
    const Level& level = script.level();
    Scope& scope = script.scope();
    scope = {level.startingVisibility(), objectsNamed(level, field["lock"])};
    scope.visibility.hidden.merge(objectsNamed(level, field["hide"]));
    for (const SurfaceId surface : objectsNamed(level, field["show"]))
        scope.visibility.hidden.erase(surface);
    scope.visibility.lod = level.lod(int(field["lod"].integer(0, level.lodCount() - 1, 0)));
    if (field["cut"])
        scope.visibility.cutHeight = field["cut"].number(-maxCoordinate, maxCoordinate);
}

struct ActionKind {
    std::string_view key;
    void (*perform)(ScriptContext&, const JsonField&);
    Keys otherKeys;
};

void perform(ScriptContext& script, const JsonField& action)
{
    static const std::vector<ActionKind> kinds{
        {"stroke", stroke, brushKeys},
        {"smooth", smooth, brushKeys},
        {"pixels", pixels, brushKeys},
        {"fill", fill, {"at", "opacity", "erase", "extent"}},
        {"decal", decal, decalKeys},
        {"editDecal", editDecal, decalKeys + Keys{"position", "duplicate", "delete"}},
        {"editLayer", editLayer, layerKeys() + Keys{"material"} + Keys{"position", "duplicate", "clear", "delete"}},
        {"scope", setScope, {}}};
    const auto isMeant = [&](const ActionKind& kind) { return bool(action[kind.key]); };
    if (std::ranges::count_if(kinds, isMeant) != 1) {
        QStringList keys;
        for (const ActionKind& kind : kinds)
            keys << QString::fromUtf8(kind.key);
        action.fail(Tr::tr("must have exactly one of %1").arg(keys.join(", ")));
    }
    const ActionKind& kind = *std::ranges::find_if(kinds, isMeant);
    script.warnOfOtherKeys(action, kind.otherKeys + Keys{kind.key});
    kind.perform(script, action);
}

} // namespace

void applyPaintScript(Document& document, const QString& path, Warnings& warnings, const Progress& progress)
{
    aboutFile(path, [&] {
        const Json json = parseJson(readFile(path, maxScriptBytes));
        const JsonField root(json);
        ScriptContext script(document, QFileInfo(path).dir(), warnings);
        script.warnOfOtherKeys(root, {"settings", "layers", "actions"});
        applySettings(script, root["settings"]);
        defineLayers(script, root["layers"]);
        const std::vector<JsonField> actions = root["actions"].items();
        for (std::size_t index = 0; index < actions.size(); ++index) {
            progress.report(index, actions.size());
            perform(script, actions[index]);
        }
        script.commit();
    });
}

} // namespace daub
