#include "core/audit/audit.h"

#include "core/audit/bottlenecks.h"
#include "core/audit/exits.h"
#include "core/audit/mismatches.h"
#include "core/audit/probe_findings.h"
#include "core/audit/spawn.h"
#include "core/audit/traps.h"

namespace daub {

namespace {

/// On its floor, in ground space.
glm::dvec3 restingGoal(Columns& columns, const Goal& goal)
{
    glm::dvec3 point = columns.toGround(goal.position);
    if (const std::optional<int> floor = columns.drop(point).floor)
        point.y = *floor;
    return point;
}

} // namespace

std::vector<glm::dvec3> AuditReport::routeTo(glm::dvec3 point) const
{
    const Columns& columns = reach->ground().columns();
    std::vector<glm::dvec3> route = reach->routeTo(reach->nearestTo(columns.toGround(point)));
    for (glm::dvec3& each : route)
        each = columns.toWorld(each);
    return route;
}

AuditReport auditExits(const Collision& collision, const Progress& progress)
{
    Ground ground(std::make_shared<Columns>(collision.placed()), collision.audit.player);
    const Place start = placeSpawn(ground, *collision.audit.spawn);
    AuditReport report{.reach = std::make_shared<Reach>(std::move(ground), start)};
    Reach& reach = *report.reach;
    report.findings = findExits(reach, progress);
    for (const Goal& goal : collision.audit.goals) {
        const std::optional<Place> place = reach.placeOver(restingGoal(reach.ground().columns(), goal));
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
    Columns& columns = reach.ground().columns();
    const auto add = [&](const std::vector<Finding>& more) {
        report.findings.insert(report.findings.end(), more.begin(), more.end());
    };
    report.floor = std::make_shared<const WalkableFloor>(reach.floor());
    if (setup.findsTraps)
        add(findTraps(reach, walking.part(share * 0.8, share)));

    std::vector<MissedGoal> missed;
    for (std::size_t index = 0; index < setup.goals.size(); ++index)
        if (!report.reachesGoal[index])
            missed.push_back({index, restingGoal(columns, setup.goals[index])});
    add(findBottlenecks(reach, columns.toGround(*setup.spawn), missed, walking.part(share, 1)));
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
