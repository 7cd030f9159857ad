#include "core/collision/audit/audit.h"

#include "core/collision/audit/bottlenecks.h"
#include "core/collision/audit/exits.h"
#include "core/collision/audit/mismatches.h"
#include "core/collision/audit/probe_findings.h"
#include "core/collision/audit/traps.h"
#include "core/collision/player/spawn.h"

namespace daub {

namespace {

/// A goal's position, dropped onto its floor, in ground space.
glm::dvec3 restingGoal(Heightfield& heightfield, const Goal& goal)
{
    glm::dvec3 point = heightfield.toGround(goal.position);
    if (const std::optional<int> floor = heightfield.drop(point).floor)
        point.y = *floor;
    return point;
}

} // namespace

std::vector<glm::dvec3> AuditReport::routeTo(glm::dvec3 point) const
{
    const Heightfield& heightfield = reach->ground().heightfield();
    std::vector<glm::dvec3> route = reach->routeTo(reach->nearestTo(heightfield.toGround(point)));
    for (glm::dvec3& each : route)
        each = heightfield.toWorld(each);
    return route;
}

AuditReport auditExits(const Collision& collision, const Progress& progress)
{
    Ground ground(std::make_shared<Heightfield>(collision.placed()), collision.audit.player);
    const Place start = placeSpawn(ground, *collision.audit.spawn);
    AuditReport report{.reach = std::make_shared<Reach>(std::move(ground), start)};
    Reach& reach = *report.reach;
    report.findings = findExits(reach, progress);
    for (const Goal& goal : collision.audit.goals) {
        const std::optional<Place> place = reach.placeOver(restingGoal(reach.ground().heightfield(), goal));
        report.reachesGoal.push_back(place.has_value());
        report.goalNeedsJump.push_back(place && reach.needsJump(*place));
    }
    return report;
}

AuditReport audit(const Project& project, const Progress& progress)
{
    const AuditSetup& setup = project.collision.audit;
    const Progress walking = progress.part(0, project.level ? 0.6 : 1);
    const double share = setup.goals.empty() ? 1 : 0.4;
    AuditReport report = auditExits(project.collision, walking.part(0, share * 0.8));
    Reach& reach = *report.reach;
    Heightfield& heightfield = reach.ground().heightfield();
    const auto add = [&](const std::vector<Finding>& more) {
        report.findings.insert(report.findings.end(), more.begin(), more.end());
    };
    report.floor = std::make_shared<const WalkableFloor>(reach.floor());
    if (setup.findsTraps)
        add(findTraps(reach, walking.part(share * 0.8, share)));

    std::vector<MissedGoal> missed;
    for (std::size_t index = 0; index < setup.goals.size(); ++index)
        if (!report.reachesGoal[index])
            missed.push_back({index, restingGoal(heightfield, setup.goals[index])});
    add(findBottlenecks(reach, heightfield.toGround(*setup.spawn), missed, walking.part(share, 1)));
    add(findBrokenProbes(project));
    if (project.level) {
        const MeshAndVoxels both(*project.level, project.collision);
        add(findBareMesh(both, progress.part(0.6, 0.75)));
        add(findStrayVoxels(both, progress.part(0.75, 1)));
    }
    for (Finding& finding : report.findings)
        if (finding.repair.size() > maxVoxelEdits)
            finding.repair = VoxelEdits();
    std::ranges::stable_sort(report.findings, {},
                             [](const Finding& finding) { return std::pair(finding.cause, -finding.size); });
    progress.report(1);
    return report;
}

} // namespace daub
