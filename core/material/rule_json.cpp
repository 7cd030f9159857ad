#include "core/material/rule_json.h"

#include <nlohmann/json.hpp>

namespace daub {

namespace {

void addImageFields(const Rule& rule, Json& json)
{
    json["channel"] = channelNames[rule.channel];
    if (rule.set)
        json["uv"] = *rule.set;
    if (rule.bounds)
        json["bounds"] = components(glm::dvec4(rule.bounds->min, rule.bounds->max));
    for (int channel = 0; channel < 4; ++channel)
        if ((rule.splatChannels >> channel & 1) != 0)
            json["splat"].push_back(channelNames[channel]);
}

/// Four numbers, or a box in the form that `info` gives.
Box2 boundsFromJson(const JsonField& field)
{
    constexpr double farthest = Rule::farthestHeight;
    const auto cornerOf = [&](const JsonField& point) {
        return point.size() == 2 ? point.vector<2>(-farthest, farthest)
                                 : glm::dvec2(point.vector<3>(-farthest, farthest).x, point.vector<3>().z);
    };
    Box2 bounds;
    if (field.json().is_object()) {
        bounds = {cornerOf(field["min"]), cornerOf(field["max"])};
    } else {
        const glm::dvec4 numbers = field.vector<4>(-farthest, farthest);
        bounds = {{numbers.x, numbers.y}, {numbers.z, numbers.w}};
    }
    if (std::min(bounds.size().x, bounds.size().y) < Rule::minMetres)
        field.fail(Tr::tr("must give the least x and z, and then the greatest"));
    return bounds;
}

void readImageFields(const JsonField& field, const ImageReader& readImage, Rule& rule)
{
    rule.image = readImage(field["image"]);
    if (!rule.image)
        field["image"].fail(Tr::tr("must name an image"));
    rule.channel = int(field["channel"].choice(channelNames, 0));
    if (field["uv"] && field["bounds"])
        field.fail(Tr::tr("must have only one of uv and bounds"));
    if (field["uv"])
        rule.set = int(field["uv"].integer(0, Rule::lastSet));
    if (field["bounds"])
        rule.bounds = boundsFromJson(field["bounds"]);
    for (const JsonField& channel : field["splat"].items())
        rule.splatChannels |= 1 << channel.choice(channelNames) | 1 << rule.channel;
}

Json ruleToJson(const Rule& rule, const ImageWriter& writeImage)
{
    Json json;
    Json& main = json[ruleKindNames[int(rule.kind)]];
    if (rule.hasRange()) {
        main = components(rule.range);
    } else if (rule.hasNames()) {
        main = Json::array();
        for (const QString& name : rule.names)
            main.push_back(name.toStdString());
    } else if (rule.kind == RuleKind::Image) {
        main = writeImage(rule.image);
        addImageFields(rule, json);
    } else if (rule.kind == RuleKind::VertexColor) {
        main = channelNames[rule.channel];
        json["set"] = rule.set.value_or(0);
    } else {
        main = rule.kind == RuleKind::Sky ? Json(true) : Json(rule.metres);
    }
    if (rule.kind == RuleKind::Near)
        json["distance"] = rule.metres;
    if (rule.kind == RuleKind::Noise)
        json.update({{"amount", rule.amount}, {"seed", rule.seed}});
    if (rule.needsFloor)
        json["onFloors"] = true;
    if (rule.skipsTerrain)
        json["inTerrain"] = false;
    if (rule.fade)
        json["fade"] = *rule.fade;
    json.update({{"invert", rule.isInverted}, {"strength", rule.strength}});
    return json;
}

Rule ruleFromJson(const JsonField& field, const ImageReader& readImage)
{
    const auto isMeant = [&](const char* key) { return bool(field[key]); };
    if (std::ranges::count_if(ruleKindNames, isMeant) != 1)
        field.fail(Tr::tr("must have exactly one of %1")
                       .arg(QStringList(ruleKindNames.begin(), ruleKindNames.end()).join(", ")));
    Rule rule{RuleKind(std::ranges::find_if(ruleKindNames, isMeant) - ruleKindNames.begin())};
    const JsonField main = field[ruleKindNames[int(rule.kind)]];

    rule.isInverted = field["invert"].flag(false);
    rule.needsFloor = rule.kind == RuleKind::Corners && field["onFloors"].flag(false);
    rule.skipsTerrain = rule.followsCreases() && !field["inTerrain"].flag(true);
    rule.strength = field["strength"].number(0, 1, 1);
    if (field["fade"])
        rule.fade = field["fade"].number(0, rule.mostFade());
    if (rule.hasRange()) {
        const glm::dvec2 limits = rule.rangeLimits();
        rule.range.x = main.vector<2>(limits.x, limits.y).x;
        rule.range.y = main.element(1).number(rule.range.x, limits.y);
    } else if (rule.hasNames()) {
        for (const JsonField& name : main.items())
            rule.names << name.text();
    } else if (rule.kind == RuleKind::Image) {
        readImageFields(field, readImage, rule);
    } else if (rule.kind == RuleKind::VertexColor) {
        rule.channel = int(main.choice(channelNames));
        rule.set = int(field["set"].integer(0, Rule::lastSet, 0));
    } else if (rule.kind == RuleKind::Sky) {
        rule.isInverted = main.flag(true) ? rule.isInverted : !rule.isInverted;
    } else {
        rule.metres = main.number(Rule::minMetres, rule.mostMetres());
    }
    if (rule.kind == RuleKind::Near)
        rule.metres = field["distance"].number(Rule::minMetres, rule.mostMetres(), rule.metres);
    if (rule.kind == RuleKind::Noise) {
        rule.amount = field["amount"].number(0, 1, rule.amount);
        rule.seed = int(field["seed"].integer(0, INT32_MAX, rule.seed));
    }
    return rule;
}

} // namespace

std::vector<std::string_view> ruleKeys()
{
    std::vector<std::string_view> keys{"invert",    "fade",    "strength", "distance", "amount", "seed", "onFloors",
                                       "inTerrain", "channel", "uv",       "bounds",   "splat",  "set"};
    keys.insert(keys.end(), ruleKindNames.begin(), ruleKindNames.end());
    return keys;
}

Json rulesToJson(const std::vector<Rule>& rules, const ImageWriter& writeImage)
{
    Json::array_t list(rules.size());
    std::ranges::transform(rules, list.begin(), [&](const Rule& rule) { return ruleToJson(rule, writeImage); });
    return list;
}

std::vector<Rule> rulesFromJson(const JsonField& list, const ImageReader& readImage)
{
    const std::vector<JsonField> fields = list.items();
    if (fields.size() > maxRulesPerLayer)
        list.fail(Tr::tr("has more than the limit of %1 rules").arg(maxRulesPerLayer));
    std::vector<Rule> rules(fields.size());
    std::ranges::transform(fields, rules.begin(),
                           [&](const JsonField& field) { return ruleFromJson(field, readImage); });
    return rules;
}

} // namespace daub
