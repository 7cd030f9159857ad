#include "core/audit/accepted.h"

#include <nlohmann/json.hpp>

namespace daub {

KnownFinding toKnown(const Finding& finding)
{
    return {finding.kind(), finding.bounds.isEmpty() ? Box3{finding.position, finding.position} : finding.bounds,
            finding.goals, finding.probe, finding.needsJump};
}

bool covers(const KnownFinding& known, const Finding& finding)
{
    const KnownFinding now = toKnown(finding);
    if (now.kind != known.kind || (known.needsJump && !now.needsJump))
        return false;
    if (now.kind == "probe")
        return now.probe == known.probe;
    // The box round a level's open edge holds every hole in its floor.
    const glm::dvec3 shrinkage = known.place.size() - 2.0 * now.place.size();
    if (std::max(shrinkage.x, shrinkage.z) > 1)
        return false;
    const Box3 allowed = known.place.grown(0.5);
    return allowed.distanceTo(now.place.min) == 0 && allowed.distanceTo(now.place.max) == 0 &&
           std::ranges::all_of(now.goals, [&](std::size_t goal) { return std::ranges::count(known.goals, goal) > 0; });
}

bool isAccepted(const std::vector<KnownFinding>& accepted, const Finding& finding)
{
    return std::ranges::any_of(accepted, [&](const KnownFinding& known) { return covers(known, finding); });
}

Json knownFindingsToJson(const std::vector<KnownFinding>& findings)
{
    Json list = Json::array();
    for (const auto& [kind, place, goals, probe, needsJump] : findings)
        list.push_back({{"kind", kind.toStdString()},
                        {"bounds", {{"min", components(place.min)}, {"max", components(place.max)}}},
                        {"goals", goals},
                        {"probe", probe.toStdString()},
                        {"needsJump", needsJump}});
    return list;
}

std::vector<KnownFinding> knownFindingsFromJson(const JsonField& list)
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
                            field["needsJump"].flag(false)});
        for (const JsonField& goal : field["goals"].items())
            findings.back().goals.push_back(goal.integer(0, INT32_MAX));
    }
    return findings;
}

} // namespace daub
