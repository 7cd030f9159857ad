#include "core/collision/audit/audit.h"

#include "core/collision/audit/bottlenecks.h"
#include "core/collision/audit/exits.h"
#include "core/collision/audit/flaws.h"
#include "core/collision/audit/mismatches.h"
#include "core/collision/audit/probe_findings.h"
#include "core/collision/audit/traps.h"
#include "core/collision/edits/carried_edits.h"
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

/// Adds findings, and keeps the report sorted.
void addFindings(AuditReport& report, std::vector<Finding> more)
{
    for (Finding& finding : more)
        if (finding.repair.size() > maxVoxelEdits)
            finding.repair = VoxelEdits();
    std::ranges::move(more, std::back_inserter(report.findings));
    std::ranges::stable_sort(report.findings, {},
                             [](const Finding& finding) { return std::pair(finding.cause, -finding.size); });
}

/// Whether the player walks on a resampled copy of the project's voxels, because those are tilted.
bool isResampled(const Heightfield& heightfield, const Collision& collision)
{
    return &heightfield.voxels().voxels() != collision.voxels().get();
}

/// Adds findings whose repairs are for the heightfield's voxels, which may be a resampled copy of the project's.
void addWalkedFindings(AuditReport& report, std::vector<Finding> more, const Collision& collision)
{
    const Heightfield& heightfield = report.reach->ground().heightfield();
    const VoxelOccupancy& walked = heightfield.voxels().voxels();
    const glm::dmat4 fileFromWorld = glm::inverse(collision.placement.worldFromFile());
    for (Finding& finding : more) {
        try {
            if (isResampled(heightfield, collision))
                finding.repair = carriedEdits(finding.repair, walked, *collision.voxels(), fileFromWorld);
        } catch (const Error&) {
            finding.repair = VoxelEdits(); // It would pass the limits on edits.
        }
    }
    addFindings(report, std::move(more));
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
    addWalkedFindings(report, findExits(reach, progress), collision);
    for (const Goal& goal : collision.audit.goals) {
        const std::optional<Place> place = reach.placeOver(restingGoal(reach.ground().heightfield(), goal));
        report.reachesGoal.push_back(place.has_value());
        report.goalNeedsJump.push_back(place && reach.needsJump(*place));
    }
    return report;
}

AuditReport auditWalk(const Project& project, const Progress& progress)
{
    const Collision& collision = project.collision;
    AuditReport report = auditExits(collision, progress.part(0, 0.6));
    Reach& reach = *report.reach;
    WalkableFloor floor = reach.floor();
    // The steps of tilted voxels stick out through those of their resampled copy.
    if (const Heightfield& heightfield = reach.ground().heightfield(); isResampled(heightfield, collision))
        floor.worldFromGround[3].y += heightfield.voxelMetres();
    report.floor = std::make_shared<const WalkableFloor>(std::move(floor));
    if (collision.audit.findsTraps)
        addWalkedFindings(report, findTraps(reach, progress.part(0.6, 0.75)), collision);
    if (collision.audit.findsFlaws) {
        addWalkedFindings(report, findFloaters(reach, project, progress.part(0.75, 0.8)), collision);
        addWalkedFindings(report, findWeakFloors(reach, collision, progress.part(0.8, 0.85)), collision);
        addWalkedFindings(report, findOpenings(reach.ground(), *report.floor, report.findings, progress.part(0.85, 1)),
                          collision);
    }
    return report;
}

void checkProbes(AuditReport& report, const Project& project)
{
    std::erase_if(report.findings, [](const Finding& finding) {
        return finding.cause == Finding::Cause::ProbeHits || finding.cause == Finding::Cause::ProbeIsClear;
    });
    addFindings(report, findBrokenProbes(project));
}

AuditReport audit(const Project& project, const Progress& progress)
{
    const AuditSetup& setup = project.collision.audit;
    const Progress walking = progress.part(0, project.level ? 0.6 : 1);
    const double share = setup.goals.empty() ? 1 : 0.5;
    AuditReport report = auditWalk(project, walking.part(0, share));
    Heightfield& heightfield = report.reach->ground().heightfield();
    std::vector<MissedGoal> missed;
    for (std::size_t index = 0; index < setup.goals.size(); ++index)
        if (!report.reachesGoal[index])
            missed.push_back({index, restingGoal(heightfield, setup.goals[index])});
    addWalkedFindings(report, findBottlenecks(*report.reach, missed, walking.part(share, 1)), project.collision);
    checkProbes(report, project);
    if (project.level) {
        const MeshAndVoxels both(*project.level, project.collision);
        addFindings(report, findBareMesh(both, progress.part(0.6, 0.75)));
        addFindings(report, findStrayVoxels(both, progress.part(0.75, 1)));
    }
    progress.report(1);
    return report;
}

} // namespace daub
