#include "core/collision/audit/probe_report.h"

#include "core/base/json.h"
#include "core/collision/audit/csv.h"
#include "core/collision/build/colliders.h"
#include "core/collision/player/shape_queries.h"

#include <nlohmann/json.hpp>

namespace daub {

namespace {

const char* verdictOf(const ProbeResult& result)
{
    return !result.voxel ? "miss" : result.voxel->startsInside ? "inside" : "hit";
}

/// The surfaces that probes can hit: only those that the player collides with.
Visibility collidingPart(const Project& project)
{
    const Level& level = *project.level;
    const std::set<SurfaceId> leftOut = project.collision.build.value_or(VoxelBuild()).leftOut;
    Visibility part;
    if (leftOut.empty() && level.startingVisibility().showsAll())
        return part;
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
        part.hidden.insert(part.hidden.end(), id);
    for (const SurfaceId id : collidersOf(level, leftOut))
        part.hidden.erase(id);
    return part;
}

/// The probe's first hit on the mesh, front or back. A surface at the probe's end counts, but not one at its origin.
std::optional<SurfacePoint> meshAlong(const Project& project, const Probe& probe)
{
    constexpr double roundingMetres = 1e-4;
    const Ray ray = probe.ray();
    return project.level->rays().firstHit({ray.at(roundingMetres), ray.direction}, probe.reach() * (1 + 1e-6),
                                          collidingPart(project));
}

} // namespace

ProbeResult answer(const Project& project, const Probe& probe)
{
    ProbeResult result;
    if (project.collision.hasVoxels()) {
        const PlacedVoxels voxels = project.collision.placed();
        result.voxel = probe.capsule ? sweep(voxels, *probe.capsule, probe.ray(), probe.reach())
                                     : sweepPoint(voxels, probe.ray(), probe.reach());
    }
    if (project.level && !probe.capsule && probe.origin != probe.target)
        result.mesh = meshAlong(project, probe);
    if (result.mesh)
        result.meshDistance = glm::distance(result.mesh->position, probe.origin);
    return result;
}

QString probesAsCsv(const Project& project)
{
    QString csv =
        "name,originX,originY,originZ,targetX,targetY,targetZ,maxDistance,result,distance,pointX,pointY,pointZ,"
        "normalX,normalY,normalZ,voxelX,voxelY,voxelZ,meshDistance,gap,radius,height,expect\r\n";
    for (const Probe& probe : project.collision.probes) {
        const ProbeResult result = answer(project, probe);
        QStringList cells{textCell(probe.name)};
        cells << vectorCells(probe.origin) << vectorCells(probe.target) << numberCell(probe.maxDistance)
              << verdictOf(result);
        if (const std::optional<VoxelHit>& hit = result.voxel)
            cells << numberCell(hit->distance) << vectorCells(hit->point) << vectorCells(hit->normal)
                  << vectorCells(hit->voxel);
        else
            cells << QStringList(10, {});
        cells << (result.mesh ? numberCell(result.meshDistance) : QString()) << numberCell(result.gap());
        if (probe.capsule)
            cells << numberCell(probe.capsule->radius) << numberCell(probe.capsule->height);
        else
            cells << QStringList(2, {});
        cells << expectationNames[std::size_t(probe.expectation)];
        csv += cells.join(',') + "\r\n";
    }
    return csv;
}

Json probesAsJson(const Project& project)
{
    Json list = Json::array();
    for (const Probe& probe : project.collision.probes) {
        const ProbeResult result = answer(project, probe);
        Json json = {{"name", probe.name.toStdString()},
                     {"origin", components(probe.origin)},
                     {"target", components(probe.target)},
                     {"maxDistance", probe.maxDistance ? Json(*probe.maxDistance) : Json()},
                     {"expect", expectationNames[std::size_t(probe.expectation)]},
                     {"result", verdictOf(result)},
                     {"asExpected", !result.defies(probe.expectation)}};
        if (probe.capsule)
            json.update({{"radius", probe.capsule->radius}, {"height", probe.capsule->height}});
        if (const std::optional<VoxelHit>& hit = result.voxel)
            json.update({{"distance", hit->distance},
                         {"point", components(hit->point)},
                         {"normal", components(hit->normal)},
                         {"voxel", components(hit->voxel)}});
        if (result.mesh)
            json["meshDistance"] = result.meshDistance;
        if (result.gap())
            json["gap"] = *result.gap();
        list.push_back(std::move(json));
    }
    return list;
}

std::vector<Probe> probesFromJson(const JsonField& list)
{
    constexpr double farthest = 1e12;
    std::vector<Probe> probes;
    for (const JsonField& field : list.items()) {
        Probe probe{field["name"].text(""), field["origin"].vector<3>(-farthest, farthest),
                    field["target"].vector<3>(-farthest, farthest)};
        if (field["maxDistance"])
            probe.maxDistance = field["maxDistance"].number(0, farthest);
        if (field["radius"])
            probe.capsule = {field["radius"].number(Capsule::minRadius, Capsule::maxRadius),
                             field["height"].number(0, Capsule::maxHeight, 0)};
        probe.expectation = Expectation(field["expect"].choice(expectationNames, 0));
        probes.push_back(probe);
    }
    return probes;
}

} // namespace daub
