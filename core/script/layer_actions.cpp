#include "core/document/file/project_file.h"
#include "core/material/rule_json.h"
#include "core/material/texture_sets.h"
#include "core/paint/edits/layer_edits.h"
#include "core/paint/rules/fields/rule_weights.h"
#include "core/paint/rules/freezing.h"
#include "core/sample/presets.h"
#include "core/script/actions.h"

namespace daub {

namespace {

Keys layerFields()
{
    return layerKeys() + Keys{"material", "preset"};
}

Layer readLayer(ScriptContext& script, const JsonField& field, Layer base)
{
    // A colour map or a rule's image that cannot be read is an error, whereas the other maps give only a warning.
    if (field["texture"] && !field["texture"].text().isEmpty())
        script.image(field["texture"]);
    if (field["preset"])
        base = withMaterial(base, presetLayer(Preset(field["preset"].choice(presetNames)), script.level()));
    if (field["material"])
        base = withMaterial(base, script.material(field["material"]));
    for (const JsonField& rule : field["rules"].items()) {
        script.warnOfOtherKeys(rule, ruleKeys());
        if (rule["image"])
            script.image(rule["image"]);
    }
    Layer layer = layerFromJson(field, script.mapReader(), base);
    if (field["rules"] || field["material"])
        script.warn(unmatchedNames(script.level(), layer));
    return layer;
}

void editLayer(ScriptContext& script, const JsonField& action)
{
    const Layer before = script.layerNamed(action["editLayer"]);
    const Layer layer = readLayer(script, action, before);
    if (layer.name != before.name && script.findLayer(layer.name))
        action["name"].fail(Tr::tr("is used twice"));
    const bool clears = action["clear"].flag(false);
    const bool deletes = action["delete"].flag(false);
    const bool freezes = action["freeze"].flag(false);
    if ((clears || deletes || freezes) && layer.isLocked)
        action["editLayer"].fail(Tr::tr("names the layer \"%1\", which is hidden or locked").arg(before.name));

    script.apply(changeLayer(script.paint(), layer));
    if (const JsonField position = action["position"])
        script.apply(moveLayer(script.paint(), layer.id, position.integer(0, std::ssize(script.paint().layers) - 1)));
    if (action["duplicate"])
        script.apply(duplicateLayer(script.paint(), layer.id, action["duplicate"].text()));
    if (freezes)
        script.apply(freezeRules(script.survey(), script.paint(), layer.id), action);
    if (clears)
        script.apply(clearLayer(script.paint(), layer.id, script.scope()));
    if (deletes)
        script.apply(removeLayer(script.paint(), layer.id));
}

} // namespace

void takeLayersFrom(ScriptContext& script, const JsonField& project)
{
    const std::vector<Layer> layers = loadLayersOf(script.fileOf(project));
    script.apply(addLayersFrom(script.paint(), layers));
    for (const Layer& layer : layers)
        script.warn(unmatchedNames(script.level(), layer));
}

void defineLayers(ScriptContext& script, const JsonField& layers)
{
    QStringList names;
    for (const JsonField& field : layers.items()) {
        script.warnOfOtherKeys(field, layerFields());
        if (names.contains(field["name"].text()))
            field["name"].fail(Tr::tr("is used twice"));
        names << field["name"].text();
        const Layer* existing = script.findLayer(names.back());
        const Layer layer = readLayer(script, field, existing ? *existing : Layer());
        script.apply(existing ? changeLayer(script.paint(), layer) : addLayer(script.paint(), layer));
    }
}

std::vector<ActionKind> layerActions()
{
    return {{"editLayer", editLayer, layerFields() + Keys{"position", "duplicate", "freeze", "clear", "delete"}}};
}

} // namespace daub
