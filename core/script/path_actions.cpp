#include "core/paint/rules/freezing.h"
#include "core/paint/rules/paths/path_edits.h"
#include "core/paint/rules/paths/path_json.h"
#include "core/script/actions.h"

#include <nlohmann/json.hpp>

namespace daub {

namespace {

/// `path` with the fields that `action` gives.
Path readPath(ScriptContext& script, const JsonField& action, Path path)
{
    if (const JsonField points = action["points"]) {
        if (points.size() < 2 || points.size() > Path::maxPoints)
            points.fail(Tr::tr("must list from 2 to %L1 points").arg(Path::maxPoints));
        // Existing points keep their widths, by index, and added points take the width of the last.
        path.points.resize(points.size(), path.points.empty() ? PathPoint() : PathPoint(path.points.back()));
        for (std::size_t index = 0; index < path.points.size(); ++index) {
            const SurfacePoint point = script.snapped(points.element(std::int64_t(index)));
            path.points[index] = {point.position, point.normal, path.points[index].widthMetres};
        }
    }
    if (const JsonField width = action["width"]) {
        const bool isList = width.json().is_array();
        if (isList && width.size() != path.points.size())
            width.fail(Tr::tr("must be a list of %1 numbers").arg(path.points.size()));
        for (std::int64_t index = 0; PathPoint & point : path.points)
            point.widthMetres =
                (isList ? width.element(index++) : width).number(Path::minWidthMetres, Path::maxWidthMetres);
    }
    if (action["path"])
        std::tie(path.layer, path.ribbon) = std::pair(script.openLayerNamed(action["path"]), nullptr);
    else if (action["ribbon"])
        path.ribbon = script.image(action["ribbon"]);

    const QString name = path.name;
    path = pathSettingsFromJson(action, std::move(path));
    if (path.name != name && std::ranges::count(script.paint().paths, path.name, &Path::name) > 0)
        action["name"].fail(Tr::tr("is used twice"));
    return path;
}

void layPath(ScriptContext& script, const JsonField& action)
{
    if (!action["points"])
        action["points"].fail(Tr::tr("must list from 2 to %L1 points").arg(Path::maxPoints));
    Path path = readPath(script, action, {});
    if (path.name.isEmpty())
        path.name = path.ribbon ? "Ribbon" : "Path";
    script.apply(addPath(script.paint(), path));
    if (action["merge"].flag(false))
        script.apply(mergePath(script.survey(), script.paint(), script.paint().paths.back()), action);
}

void editPath(ScriptContext& script, const JsonField& action)
{
    const JsonField name = action["editPath"];
    const auto found = std::ranges::find(script.paint().paths, name.text(), &Path::name);
    if (found == script.paint().paths.end())
        name.fail(Tr::tr("names the path \"%1\", which does not exist").arg(name.text()));
    if (!found->ribbon && script.paint().findLayer(found->layer)->isLocked)
        name.fail(Tr::tr("names a path whose layer is locked"));

    const Path path = readPath(script, action, *found);
    script.apply(changePath(script.paint(), path));
    if (action["delete"].flag(false))
        script.apply(removePath(script.paint(), path.id));
    else if (action["merge"].flag(false))
        script.apply(mergePath(script.survey(), script.paint(), path), action);
}

} // namespace

std::vector<ActionKind> pathActions()
{
    const Keys keys = keysOf(pathSettingKeys) + Keys{"points", "width", "merge"};
    return {{"path", layPath, keys},
            {"ribbon", layPath, keys},
            {"editPath", editPath, keys + Keys{"path", "ribbon", "delete"}}};
}

} // namespace daub
