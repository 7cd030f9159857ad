#include "core/script/paint_script.h"

#include "core/base/io/files.h"
#include "core/document/file/paint_json.h"
#include "core/document/reimport/reimport.h"
#include "core/document/role_choices.h"
#include "core/level/lods.h"
#include "core/level/names.h"
#include "core/level/scene_reader.h"
#include "core/paint/edits/copy_edits.h"
#include "core/paint/edits/density.h"
#include "core/paint/rules/derived_paint.h"
#include "core/script/actions.h"
#include "core/script/script_context.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace daub {

namespace {

void applySettings(ScriptContext& script, const JsonField& field)
{
    script.warnOfOtherKeys(field, {"texelsPerMetre", "minImageSide", "maxImageSide"});
    const PaintSettings settings = settingsFromJson(field, script.paint().settings);
    if (field["texelsPerMetre"])
        script.apply(changeDensity(script.level(), script.paint(), settings.texelsPerMetre));
    if (settings != script.paint().settings)
        script.apply({.settings = settings});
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

/// Applies the script's "roles". A role changes the level itself, so each entry is a separate step of the history.
void chooseRoles(Document& document, const JsonField& entries, Warnings& warnings)
{
    for (const JsonField& entry : entries.items()) {
        std::set<SurfaceId> surfaces;
        for (const auto& [key, find] :
             {std::pair("objects", &surfacesOfObjects), {"materials", &surfacesOfMaterials}}) {
            for (const JsonField& name : entry[key].items()) {
                std::set<SurfaceId> named = find(document.level(), {name.text()});
                if (named.empty())
                    name.fail(Tr::tr("is \"%1\", and nothing in the level has that name").arg(name.text()));
                surfaces.merge(named);
            }
        }
        const std::size_t choice = entry["role"].choice(std::array{roleNames[0], roleNames[1], roleNames[2], "auto"});
        const std::optional<Role> role = choice < roleNames.size() ? std::optional(Role(choice)) : std::nullopt;
        document.editProject(Tr::tr("Change Role"), chooseRole(document.project(), surfaces, role, warnings));
    }
}

void setScope(ScriptContext& script, const JsonField& action)
{
    const JsonField field = action["scope"];
    script.warnOfOtherKeys(field, {"hide", "show", "lock", "cut", "lod", "copies"});
    const Level& level = script.level();
    Scope& scope = script.scope();
    scope = {level.startingVisibility(), objectsNamed(level, field["lock"]), field["copies"].flag(false)};
    scope.visibility.hidden.merge(objectsNamed(level, field["hide"]));
    for (const SurfaceId surface : objectsNamed(level, field["show"]))
        scope.visibility.hidden.erase(surface);
    scope.visibility.lod = level.lod(int(field["lod"].integer(0, level.lodCount() - 1, 0)));
    if (field["cut"])
        scope.visibility.cutHeight = field["cut"].number(-maxCoordinate, maxCoordinate);
}

void makeOwn(ScriptContext& script, const JsonField& action)
{
    script.apply(setOwnCopies(script.level(), script.paint(), objectsNamed(script.level(), action["ownCopies"]),
                              action["own"].flag(true)));
}

void settleOrphans(ScriptContext& script, const JsonField& action)
{
    const QString object = action["orphans"].text();
    if (std::ranges::count(script.paint().orphans, object, &Patch::object) == 0)
        action["orphans"].fail(Tr::tr("names the object \"%1\", which has no orphaned paint").arg(object));
    if (action["drop"].flag(false))
        script.apply(dropOrphans(script.paint(), {object}));
    else
        script.apply(
            attachOrphans(script.level(), script.paint(), {object}, action["reach"].number(0, maxReachMetres)));
}

void perform(ScriptContext& script, const JsonField& action)
{
    static const std::vector<ActionKind> kinds = [] {
        std::vector<ActionKind> all;
        for (const auto& group : {brushActions(), decalActions(), pathActions(), layerActions()})
            all.insert(all.end(), group.begin(), group.end());
        all.insert(
            all.end(),
            {{"scope", setScope, {}}, {"ownCopies", makeOwn, {"own"}}, {"orphans", settleOrphans, {"reach", "drop"}}});
        return all;
    }();
    // The key of one action may be a field of another, as "text" is of "editDecal".
    const auto isMeant = [&](const ActionKind& kind) {
        return action[kind.key] && std::ranges::none_of(kinds, [&](const ActionKind& other) {
                   return &other != &kind && action[other.key] && std::ranges::count(other.otherKeys, kind.key) > 0;
               });
    };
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
        chooseRoles(document, root["roles"], warnings);
        const Paint before = document.paint();
        ScriptContext script(document, QFileInfo(path).dir(), warnings);
        script.warnOfOtherKeys(root, {"settings", "roles", "layersFrom", "layers", "actions", "export"});
        script.warnOfOtherKeys(root["export"], keysOf(exportSetupKeys));
        const std::optional<ExportSetup> setup =
            root["export"] ? exportSetupFromJson(root["export"], QFileInfo(path).absoluteDir())
                           : document.project().exportSetup;
        for (const JsonField& entry : root["roles"].items())
            script.warnOfOtherKeys(entry, {"objects", "materials", "role"});
        applySettings(script, root["settings"]);
        if (root["layersFrom"])
            takeLayersFrom(script, root["layersFrom"]);
        defineLayers(script, root["layers"]);
        const std::vector<JsonField> actions = root["actions"].items();
        for (std::size_t index = 0; index < actions.size(); ++index) {
            progress.report(index, actions.size());
            perform(script, actions[index]);
        }
        checkNewRulesAndPaths(script.survey(), before, script.paint(), progress.part(1, 1));
        script.commit();
        if (setup)
            document.setExportSetup(*setup);
    });
}

} // namespace daub
