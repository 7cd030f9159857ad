#include "core/audit/probe_report.h"

#include "core/base/json.h"
#include "core/voxel/shape_queries.h"

#include <nlohmann/json.hpp>

namespace daub {

namespace {

const char* verdictOf(const ProbeResult& result)
{
    return !result.voxel ? "miss" : result.voxel->startsInside ? "inside" : "hit";
}

QString textCell(QString text)
{
    if (const QString start = text.trimmed().left(1); !start.isEmpty() && QString("=+-@").contains(start))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

QString numberCell(std::optional<double> value)
{
    return value ? QString::number(*value, 'g', 12) : QString();
}

QStringList vectorCells(std::optional<glm::dvec3> vector)
{
    return vector ? QStringList{numberCell(vector->x), numberCell(vector->y), numberCell(vector->z)}
                  : QStringList(3, {});
}

} // namespace

ProbeResult answer(const Project& project, const Probe& probe)
{
    ProbeResult result;
    if (project.collision.hasVoxels()) {
        const PlacedVoxels voxels = project.collision.placed();
        result.voxel = probe.capsule ? sweep(voxels, *probe.capsule, probe.ray(), probe.reach())
                                     : voxels.raycast(probe.ray(), probe.reach());
    }
    if (project.level && !probe.capsule && probe.origin != probe.target)
        result.mesh = project.level->rays().pick(probe.ray());
    if (result.mesh)
        result.meshDistance = glm::distance(result.mesh->position, probe.origin);
    if (result.meshDistance > probe.reach())
        result.mesh.reset();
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

QString probesAsJson(const Project& project)
{
    Json list = Json::array();
    for (const Probe& probe : project.collision.probes) {
        const ProbeResult result = answer(project, probe);
        Json json = {{"name", probe.name.toStdString()},
                     {"origin", components(probe.origin)},
                     {"target", components(probe.target)},
                     {"maxDistance", probe.maxDistance ? Json(*probe.maxDistance) : Json()},
                     {"expect", expectationNames[std::size_t(probe.expectation)]},
                     {"result", verdictOf(result)}};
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
    return dumpJson({{"probes", list}}, 2) + '\n';
}

} // namespace daub
