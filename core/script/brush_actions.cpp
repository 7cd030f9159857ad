#include "core/paint/brush/brush_json.h"
#include "core/paint/brush/stroke.h"
#include "core/script/actions.h"
#include "core/script/paint_script.h"

namespace daub {

namespace {

void draw(ScriptContext& script, const JsonField& action, const Medium& medium)
{
    const Brush brush = brushFromJson(action, [&](const JsonField& path) { return script.image(path); });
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
    script.apply({stroke.finish(), stroke.fullFaces()}, action);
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
    script.apply(fillFrom(script.level(), script.paint(), *face, extent, script.scope(), layer, flowFromJson(action)),
                 action);
}

} // namespace

std::vector<ActionKind> brushActions()
{
    const Keys keys = keysOf(brushKeys) + Keys{"points", "pressures"};
    return {{"stroke", stroke, keys},
            {"smooth", smooth, keys},
            {"pixels", pixels, keys},
            {"fill", fill, {"at", "opacity", "erase", "extent"}}};
}

} // namespace daub
