#include "core/audit/audit.h"

#include "core/audit/bottlenecks.h"
#include "core/audit/clusters.h"
#include "core/audit/mismatches.h"
#include "core/audit/probe_report.h"
#include "core/audit/spawn.h"

namespace daub {

namespace {

/// `exits` holds where the player's axis is as they leave, so an opening is wider by their radius.
Finding exitFinding(Finding::Cause cause, const Cluster& exits, Ground& ground)
{
    const Columns& columns = ground.columns();
    const glm::dvec3 rim(ground.radius(), 0, ground.radius());
    const Box3 box{exits.bounds.min - rim, exits.bounds.max + rim};
    const double size = std::max(box.size().x, box.size().z);
    // The middle of an edge that runs all round a level says nothing, so that is shown where the player meets it first.
    const glm::dvec3 onEdge = size > 20 * ground.radius() ? exits.start : exits.anchor;
    const bool isOpen = cause == Finding::Cause::Hole && ground.isOverVoid(box.centre());
    Finding finding{cause, columns.toWorld(isOpen ? box.centre() : onEdge), size * columns.voxelMetres()};
    for (const glm::dvec3& corner : box.corners())
        finding.bounds.add(columns.toWorld(corner));
    return finding;
}

/// Explores all of `reach`, and returns its holes and leaks.
std::vector<Finding> findExits(Reach& reach, const Progress& progress)
{
    Ground& ground = reach.ground();
    Clusters holes(std::max(2 * ground.radius(), 2.0));
    Clusters leaks = holes;
    reach.explore(progress, [&](Place from, const Move& move) {
        (move.result == Move::Result::FallsOut ? holes : leaks)
            .add(ground.positionOf(move.to.node, ground.stance(from).floor));
    });
    std::vector<Finding> findings;
    // A small hole beside a leak, such as the rounded corner of a floor, is part of the leak.
    for (const Cluster& cluster : holes.groups())
        if (!leaks.adjoins(cluster.bounds.min) || !leaks.adjoins(cluster.bounds.max) ||
            glm::length(cluster.bounds.size()) > 4 * ground.radius())
            findings.push_back(exitFinding(Finding::Cause::Hole, cluster, ground));
    for (const Cluster& cluster : leaks.groups())
        findings.push_back(exitFinding(Finding::Cause::Leak, cluster, ground));
    return findings;
}

std::vector<Finding> findBrokenProbes(const Project& project)
{
    std::vector<Finding> findings;
    for (const Probe& probe : project.collision.probes) {
        const ProbeResult result = answer(project, probe);
        if (!result.defies(probe.expectation))
            continue;
        findings.push_back(
            result.voxel
                ? Finding{Finding::Cause::ProbeHits, result.voxel->point, result.voxel->distance}
                : Finding{Finding::Cause::ProbeIsClear, probe.target, glm::distance(probe.origin, probe.target)});
        findings.back().probe = probe.name;
        findings.back().probeId = probe.id;
    }
    return findings;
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

AuditReport audit(const Project& project, const Progress& progress)
{
    const AuditSetup& setup = project.collision.audit;
    const PlacedVoxels voxels = project.collision.placed();
    const auto columns = std::make_shared<Columns>(voxels);
    Ground ground(columns, setup.player);
    const Place start = placeSpawn(ground, *setup.spawn);

    const Progress walking = progress.part(0, project.level ? 0.6 : 1);
    const double share = setup.goals.empty() ? 1 : 0.4;
    AuditReport report{.reach = std::make_shared<Reach>(std::move(ground), start)};
    const auto add = [&](const std::vector<Finding>& more) {
        report.findings.insert(report.findings.end(), more.begin(), more.end());
    };
    add(findExits(*report.reach, walking.part(0, share)));
    report.floor = std::make_shared<const WalkableFloor>(report.reach->floor());

    std::vector<MissedGoal> missed;
    for (std::size_t index = 0; index < setup.goals.size(); ++index) {
        glm::dvec3 goal = columns->toGround(setup.goals[index]);
        if (const std::optional<int> floor = columns->drop(goal).floor)
            goal.y = *floor;
        report.reachesGoal.push_back(report.reach->placeOver(goal).has_value());
        if (!report.reachesGoal.back())
            missed.push_back({index, goal});
    }
    add(findBottlenecks(columns, setup.player, columns->toGround(*setup.spawn), *report.reach, missed,
                        walking.part(share, 1)));
    add(findBrokenProbes(project));
    if (project.level)
        add(findMismatches(*project.level, voxels, setup.tolerance, setup.player.body.height, progress.part(0.6, 1)));
    std::ranges::stable_sort(report.findings, {},
                             [](const Finding& finding) { return std::pair(finding.cause, -finding.size); });
    progress.report(1);
    return report;
}

} // namespace daub
