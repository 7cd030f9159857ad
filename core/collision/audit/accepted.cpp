#include "core/collision/audit/accepted.h"

#include <algorithm>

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
    // A much smaller finding is new: the bounds of a level's open edge contain every hole in its floor.
    const glm::dvec3 shrinkage = known.place.size() - 2.0 * now.place.size();
    if (std::max(shrinkage.x, shrinkage.z) > 1)
        return false;
    const Box3 allowed = known.place.grown(0.5);
    return allowed.distanceTo(now.place.min) == 0 && allowed.distanceTo(now.place.max) == 0 &&
           std::ranges::all_of(now.goals, [&](std::size_t goal) { return std::ranges::count(known.goals, goal) > 0; });
}

QString textFor(const std::vector<KnownFinding>& known, const Finding& finding)
{
    const auto found = std::ranges::find_if(known, [&](const KnownFinding& each) { return covers(each, finding); });
    return found == known.end() ? QString() : found->text;
}

bool isAccepted(const std::vector<KnownFinding>& accepted, const Finding& finding)
{
    return std::ranges::any_of(accepted, [&](const KnownFinding& known) { return covers(known, finding); });
}

} // namespace daub
