#include "core/material/rule_json.h"

#include <nlohmann/json.hpp>

namespace daub {

namespace {

Json ruleToJson(const Rule& rule)
{
    Json json;
    Json& main = json[ruleKindNames[int(rule.kind)]];
    if (rule.hasRange()) {
        main = components(rule.range);
    } else if (rule.hasNames()) {
        main = Json::array();
        for (const QString& name : rule.names)
            main.push_back(name.toStdString());
    } else {
        main = rule.kind == RuleKind::Sky ? Json(true) : Json(rule.metres);
    }
    if (rule.kind == RuleKind::Near)
        json["distance"] = rule.metres;
    if (rule.kind == RuleKind::Noise)
        json.update({{"amount", rule.amount}, {"seed", rule.seed}});
    if (rule.needsFloor)
        json["onFloors"] = true;
    if (rule.fade)
        json["fade"] = *rule.fade;
    json.update({{"invert", rule.isInverted}, {"strength", rule.strength}});
    return json;
}

Rule ruleFromJson(const JsonField& field)
{
    const auto isMeant = [&](const char* key) { return bool(field[key]); };
    if (std::ranges::count_if(ruleKindNames, isMeant) != 1)
        field.fail(Tr::tr("must have exactly one of %1")
                       .arg(QStringList(ruleKindNames.begin(), ruleKindNames.end()).join(", ")));
    Rule rule{RuleKind(std::ranges::find_if(ruleKindNames, isMeant) - ruleKindNames.begin())};
    const JsonField main = field[ruleKindNames[int(rule.kind)]];

    rule.isInverted = field["invert"].flag(false);
    rule.needsFloor = rule.kind == RuleKind::Corners && field["onFloors"].flag(false);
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
    std::vector<std::string_view> keys{"invert", "fade", "strength", "distance", "amount", "seed", "onFloors"};
    keys.insert(keys.end(), ruleKindNames.begin(), ruleKindNames.end());
    return keys;
}

Json rulesToJson(const std::vector<Rule>& rules)
{
    Json::array_t list(rules.size());
    std::ranges::transform(rules, list.begin(), ruleToJson);
    return list;
}

std::vector<Rule> rulesFromJson(const JsonField& list)
{
    const std::vector<JsonField> fields = list.items();
    if (fields.size() > maxRulesPerLayer)
        list.fail(Tr::tr("has more than the limit of %1 rules").arg(maxRulesPerLayer));
    std::vector<Rule> rules(fields.size());
    std::ranges::transform(fields, rules.begin(), ruleFromJson);
    return rules;
}

} // namespace daub
