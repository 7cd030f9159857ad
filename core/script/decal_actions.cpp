#include "core/paint/decal/decal_edits.h"
#include "core/paint/decal/decal_json.h"
#include "core/script/actions.h"

namespace daub {

namespace {

double readDepth(const JsonField& action, const Decal& decal)
{
    return action["depth"] ? action["depth"].number(Decal::minSideMetres, Decal::maxSideMetres) : decal.depthMetres;
}

/// Warns if the font is not installed, or if no font has some of the letters.
Lettering readLettering(ScriptContext& script, const JsonField& action, const Lettering& before = {})
{
    Lettering lettering = letteringFromJson(action, before);
    if (!isFontInstalled(lettering.font))
        script.warn({Tr::tr("The font \"%1\" is not installed, so the script's %2 uses another.")
                         .arg(lettering.font, action.place())});
    if (const QStringList missing = missingLetters(lettering); !missing.isEmpty())
        script.warn({Tr::tr("No installed font has the letters %1, so the script's %2 shows boxes in their place. "
                            "Install a font that has them.")
                         .arg(firstFew(missing), action.place())});
    return lettering;
}

Decal withHeight(const JsonField& action, const Decal& decal)
{
    return action["height"] ? stretchedTo(decal, action["height"].number(Decal::minSideMetres, Decal::maxSideMetres))
                            : decal;
}

void decal(ScriptContext& script, const JsonField& action)
{
    const DecalOptions options{action["width"].number(Decal::minSideMetres, Decal::maxSideMetres, 1),
                               action["rotation"].number(-1e6, 1e6, 0),
                               action["opacity"].number(0, 1, 1),
                               action["throughWalls"].flag(false),
                               decalFinishFromJson(action, script.mapReader()),
                               action["asMesh"].flag(false),
                               action["text"] ? std::optional(readLettering(script, action)) : std::nullopt};
    Decal placed = withHeight(
        action, placeDecal(script.level(), script.snapped(action["at"]),
                           options.text ? drawLettering(*options.text) : script.image(action["decal"]), options));
    placed.depthMetres = readDepth(action, placed);
    script.apply(stampDecal(script.level(), script.paint(),
                            confinedTo(script.level(), script.paint(), placed, script.scope()), script.mips()));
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
    if (std::ranges::any_of(letteringKeys, [&](const char* key) { return bool(action[key]); })) {
        if (!before.text)
            action["editDecal"].fail(Tr::tr("is on a decal that is not text"));
        changed = letteredWith(changed, readLettering(script, action, *before.text));
    }
    if (action["width"])
        changed = resizedTo(changed, action["width"].number(Decal::minSideMetres, Decal::maxSideMetres));
    changed = withHeight(action, changed);
    if (action["rotation"])
        changed = turnedTo(changed, action["rotation"].number(-1e6, 1e6));
    changed.opacity = action["opacity"].number(0, 1, changed.opacity);
    changed.finish = decalFinishFromJson(action, script.mapReader(), changed.finish);
    changed.depthMetres = readDepth(action, changed);
    changed.asMesh = action["asMesh"].flag(changed.asMesh);
    if (const JsonField through = action["throughWalls"])
        changed.reach = through.flag(false) ? DecalReach::ThroughWalls : DecalReach::Seen;
    if (action["duplicate"].flag(false)) {
        index = paint.decals.size();
        script.apply(stampDecal(level, paint, confinedTo(level, script.paint(), changed, script.scope())));
    } else {
        script.apply(changeDecal(level, paint, index,
                                 confinedTo(level, script.paint(), changed, script.scope(), &before), script.mips()));
    }

    if (action["delete"].flag(false))
        script.apply(removeDecal(level, paint, index));
    else if (action["merge"].flag(false))
        script.apply(mergeDecal(level, paint, index));
    else if (action["position"])
        script.apply(reorderDecal(level, paint, index, action["position"].integer(0, std::ssize(paint.decals) - 1)));
}

} // namespace

std::vector<ActionKind> decalActions()
{
    const Keys keys = keysOf(decalFinishKeys) +
                      Keys{"at", "width", "height", "rotation", "opacity", "depth", "throughWalls", "asMesh", "merge"};
    return {{"decal", decal, keys},
            {"text", decal, keys + keysOf(letteringKeys)},
            {"editDecal", editDecal, keys + keysOf(letteringKeys) + Keys{"position", "duplicate", "delete"}}};
}

} // namespace daub
