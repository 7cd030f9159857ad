#include "core/collision/audit/accepted.h"

#include <algorithm>

namespace daub {

namespace {

/// How far a finding may stray from its known place, in metres. Floaters come in swarms.
double slackFor(const Finding& finding)
{
    return finding.cause == Finding::Cause::Floater ? 0.04 : 0.5;
}

} // namespace

KnownFinding toKnown(const Finding& finding)
{
    return {finding.kind(), finding.bounds.isEmpty() ? Box3{finding.position, finding.position} : finding.bounds,
            finding.goals, finding.probe, finding.needsJump};
}

bool isAbout(const KnownFinding& known, const Finding& finding)
{
    const KnownFinding now = toKnown(finding);
    if (now.kind != known.kind || now.kind == "probe")
        return now.kind == known.kind && now.probe == known.probe;
    // The bounds of a level's open edge contain every hole in its floor, so a finding of a far other size is another.
    const glm::dvec3 excess =
        glm::max(known.place.size() - 2.0 * now.place.size(), now.place.size() - 4.0 * known.place.size() - 1.0);
    return std::max(excess.x, excess.z) <= 1 && known.place.grown(slackFor(finding)).overlaps(now.place);
}

bool covers(const KnownFinding& known, const Finding& finding)
{
    if (!isAbout(known, finding) || (known.needsJump && !finding.needsJump))
        return false;
    const KnownFinding now = toKnown(finding);
    const Box3 allowed = known.place.grown(slackFor(finding));
    return now.kind == "probe" || (allowed.distanceTo(now.place.min) == 0 && allowed.distanceTo(now.place.max) == 0 &&
                                   std::ranges::all_of(now.goals, [&](std::size_t goal) {
                                       return std::ranges::count(known.goals, goal) > 0;
                                   }));
}

QString textFor(const std::vector<KnownFinding>& known, const Finding& finding)
{
    const auto found = std::ranges::find_if(known, [&](const KnownFinding& each) { return isAbout(each, finding); });
    return found == known.end() ? QString() : found->text;
}

bool isAccepted(const std::vector<KnownFinding>& accepted, const Finding& finding)
{
    return std::ranges::any_of(accepted, [&](const KnownFinding& known) { return covers(known, finding); });
}

} // namespace daub
