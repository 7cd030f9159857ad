#include "core/collision/audit/exits.h"

#include "core/collision/audit/clusters.h"
#include "core/collision/repair/repairs.h"

#include <list>

namespace daub {
namespace {

/// The exits of one kind, holes or leaks, clustered by position.
struct ExitClusters {
    Clusters points;
    std::vector<std::vector<Exit>> byCell;

    void add(const Ground& ground, const Exit& exit)
    {
        const std::size_t rank = points.add(ground.positionOf(exit.move.to.node, exit.floor));
        byCell.resize(std::max(byCell.size(), rank + 1));
        byCell[rank].push_back(exit);
    }

    std::vector<Exit> exitsOf(const Cluster& cluster) const
    {
        std::vector<Exit> exits;
        for (const ClusterCell& cell : cluster.cells)
            exits.insert(exits.end(), byCell[cell.rank].begin(), byCell[cell.rank].end());
        return exits;
    }
};

/// The finding for a cluster of exits. Its points are the player's axis, so the opening is wider by their radius.
Finding exitFinding(Finding::Cause cause, const Cluster& cluster, const std::vector<Exit>& exits, Reach& reach,
                    const std::vector<HoleNode>& hole = {})
{
    Ground& ground = reach.ground();
    const Heightfield& heightfield = ground.heightfield();
    const glm::dvec3 rim(ground.radius(), 0, ground.radius());
    const Box3 box{cluster.bounds.min - rim, cluster.bounds.max + rim};
    const double size = std::max(box.size().x, box.size().z);
    // A long edge, such as one all round a level, is marked where the player first meets it rather than at its middle.
    const glm::dvec3 onEdge = size > 20 * ground.radius() ? cluster.start : cluster.anchor;
    const bool isOpen = !hole.empty() && ground.isOverVoid(box.centre());
    return {.cause = cause,
            .position = heightfield.toWorld(isOpen ? box.centre() : onEdge),
            .size = size * heightfield.voxelMetres(),
            .bounds = transformBox(heightfield.worldFromGround(), box),
            .needsJump = std::ranges::all_of(exits, &Exit::needsJump),
            .needsWall = cause == Finding::Cause::Hole && hole.empty(),
            .repair = hole.empty() ? wallAcross(reach, exits) : plugFor(ground, hole)};
}

/// Moves into `rim` the clusters of `others` that border the same hole, such as the far side of a trench.
void joinRims(Cluster& rim, std::list<Cluster>& others, const std::vector<HoleNode>& hole, const Ground& ground)
{
    std::map<std::pair<double, double>, int> floors;
    for (const HoleNode& each : hole) {
        const glm::dvec3 point = ground.positionOf(each.node, 0);
        floors[{point.x, point.z}] = each.floor;
    }
    others.remove_if([&](const Cluster& other) {
        const glm::dvec3 point = other.cells.front().sample;
        const auto found = floors.find({point.x, point.z});
        if (found == floors.end() || std::abs(found->second - point.y) > ground.step())
            return false;
        rim.bounds.add(other.bounds);
        rim.cells.insert(rim.cells.end(), other.cells.begin(), other.cells.end());
        return true;
    });
}

} // namespace

std::vector<Finding> findExits(Reach& reach, const Progress& progress)
{
    Ground& ground = reach.ground();
    ExitClusters holes{Clusters(std::max(2 * ground.radius(), 2.0))};
    ExitClusters leaks = holes;
    reach.explore(progress, {[&](const Exit& exit) {
                      (exit.move.result == Move::Result::FallsOut ? holes : leaks).add(ground, exit);
                  }});

    RimFloors rimFloors;
    for (const std::vector<Exit>& exits : holes.byCell)
        rimFloors.merge(rimFloorsOf(exits));
    std::vector<Finding> findings;
    std::vector<std::pair<glm::dvec3, Exit>> besideLeaks;
    const std::vector<Cluster> allRims = holes.points.groups();
    for (std::list rims(allRims.begin(), allRims.end()); !rims.empty();) {
        progress.throwIfCancelled();
        Cluster cluster = std::move(rims.front());
        rims.pop_front();
        // A small hole beside a leak, such as the rounded corner of a floor, is part of the leak.
        if (!leaks.points.adjoins(cluster.bounds.min) || !leaks.points.adjoins(cluster.bounds.max) ||
            glm::length(cluster.bounds.size()) > 4 * ground.radius()) {
            const std::vector<HoleNode> hole = holeBeyond(ground, holes.exitsOf(cluster), rimFloors);
            joinRims(cluster, rims, hole, ground);
            findings.push_back(exitFinding(Finding::Cause::Hole, cluster, holes.exitsOf(cluster), reach, hole));
        } else {
            for (const Exit& exit : holes.exitsOf(cluster))
                besideLeaks.emplace_back(cluster.anchor, exit);
        }
    }
    for (const Cluster& cluster : leaks.points.groups()) {
        std::vector<Exit> exits = leaks.exitsOf(cluster);
        for (const auto& [point, exit] : besideLeaks)
            if (cluster.bounds.distanceTo(point) < 8 * std::max(ground.radius(), 1.0))
                exits.push_back(exit);
        findings.push_back(exitFinding(Finding::Cause::Leak, cluster, exits, reach));
    }
    return findings;
}

} // namespace daub
