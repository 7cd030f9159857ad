#include "core/collision/audit/probe_findings.h"

#include "core/collision/audit/probe_report.h"
#include "core/collision/edits/voxel_boxes.h"
#include "core/collision/player/shape_queries.h"

namespace daub {
namespace {

/// Edits that carve away whatever blocks the probe.
VoxelEdits wayFor(const Probe& probe, const PlacedVoxels& voxels)
{
    const Ray ray = probe.ray();
    const Capsule body = probe.capsule.value_or(Capsule::sphere(0));
    const double stride = std::max(voxels.voxelMetres(), body.radius / 2);
    // A ray that runs between two voxels may hit either, but a capsule that rests on a floor must not carve it.
    const double margin = probe.capsule ? -1e-7 : 1e-3;
    std::vector<Box3> boxes;
    for (double done = 0; done <= probe.reach() && boxes.size() < maxVoxelEdits;) {
        const Ray rest{ray.at(done), ray.direction};
        const std::optional<VoxelHit> hit = probe.capsule ? sweep(voxels, body, rest, probe.reach() - done)
                                                          : sweepPoint(voxels, rest, probe.reach() - done);
        if (!hit)
            break;
        done += hit->distance;
        Box3 spine;
        for (const double along : {done, std::min(done + stride, probe.reach())})
            for (const double height : {-body.halfSpine(), body.halfSpine()})
                spine.add(voxels.toGrid(ray.at(along) + glm::dvec3(0, height, 0)));
        boxes.push_back(wholeVoxels(spine.grown(body.radius / voxels.voxelMetres() + margin)));
        done += stride;
    }
    return editsOfBoxes(voxels.voxels().grid(), std::move(boxes), false);
}

/// Edits that block the probe with a plate twice as wide as the player, at the mesh hit or else at the target.
VoxelEdits plateFor(const Probe& probe, const ProbeResult& result, const Collision& collision)
{
    const PlacedVoxels voxels = collision.placed();
    const double wanted = result.mesh ? result.meshDistance : glm::distance(probe.origin, probe.target);
    const double distance = std::max(std::min(wanted, probe.reach() - voxels.voxelMetres()), 0.0);
    const glm::dvec3 point = voxels.toGrid(probe.ray().at(distance));
    const glm::dvec3 way = probe.ray().direction * voxels.rotation();
    const int axis = std::ranges::max({1, 0, 2}, {}, [&](int each) { return std::abs(way[each]); });
    Box3 plate = Box3{point, point}.grown(std::max(2 * collision.audit.player.body.radius / voxels.voxelMetres(), 2.0));
    plate.min[axis] = point[axis] + (way[axis] > 0 ? 1e-3 : -1.5);
    plate.max[axis] = point[axis] + (way[axis] > 0 ? 1.5 : way[axis] < 0 ? -1e-3 : 1e-3);
    return editsOfBoxes(voxels.voxels().grid(), {wholeVoxels(plate)}, true);
}

} // namespace

std::vector<Finding> findBrokenProbes(const Project& project)
{
    const Collision& collision = project.collision;
    std::vector<Finding> findings;
    for (const Probe& probe : collision.probes) {
        const ProbeResult result = answer(project, probe);
        if (!result.defies(probe.expectation))
            continue;
        const std::optional<VoxelHit>& hit = result.voxel;
        findings.push_back({.cause = hit ? Finding::Cause::ProbeHits : Finding::Cause::ProbeIsClear,
                            .position = hit ? hit->point : probe.target,
                            .size = hit ? hit->distance : glm::distance(probe.origin, probe.target),
                            .probe = probe.name,
                            .probeId = probe.id,
                            .repair = hit ? wayFor(probe, collision.placed()) : plateFor(probe, result, collision)});
    }
    return findings;
}

} // namespace daub
