#include "core/collision/audit/setup/known_finding.h"

#include <nlohmann/json.hpp>

namespace daub {

Json knownFindingsToJson(const std::vector<KnownFinding>& findings, const char* textName)
{
    Json list = Json::array();
    for (const auto& [kind, place, goals, probe, needsJump, text] : findings)
        list.push_back({{"kind", kind.toStdString()},
                        {"bounds", {{"min", components(place.min)}, {"max", components(place.max)}}},
                        {"goals", goals},
                        {"probe", probe.toStdString()},
                        {"needsJump", needsJump},
                        {textName, text.toStdString()}});
    return list;
}

std::vector<KnownFinding> knownFindingsFromJson(const JsonField& list, const char* textName)
{
    std::vector<KnownFinding> findings;
    for (const JsonField& field : list.items()) {
        const auto corner = [&](const char* name) {
            return (field["bounds"] ? field["bounds"][name] : field["position"]).vector<3>();
        };
        findings.push_back({field["kind"].text(),
                            {corner("min"), corner("max")},
                            {},
                            field["probe"].text(""),
                            field["needsJump"].flag(false),
                            field[textName].text("")});
        for (const JsonField& goal : field["goals"].items())
            findings.back().goals.push_back(goal.integer(0, INT32_MAX));
    }
    return findings;
}

} // namespace daub
