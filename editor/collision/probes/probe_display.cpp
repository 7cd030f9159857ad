#include "editor/collision/probes/probe_display.h"

#include "core/base/error.h"
#include "editor/collision/common/box_handles.h"

#include <Qt>

namespace daub {

namespace {

const QColor hitColor(0xFFD75E);
const QColor missColor(0xB9C2D0);
const QColor insideColor(0xFF7A6B);
const QColor meshColor(0xF0A6FF);
const QColor clipColor(0xE8A450);

QString metres(double value)
{
    return Tr::tr("%L1 m").arg(value, 0, 'f', 3);
}

/// Where the line of a ray, or the centre of a capsule, is drawn to.
glm::dvec3 endOf(const Probe& probe, const ProbeResult& result)
{
    const bool hits = result.voxel && !result.voxel->startsInside;
    return probe.ray().at(hits ? result.voxel->distance
                               : probe.maxDistance.value_or(glm::distance(probe.origin, probe.target)));
}

/// A hit is a full line, a miss a dashed one, and a start inside solid a cross with a dotted line. Each has a label.
Markers probeMarkers(const Project& project, const Probe& probe, bool isSelected)
{
    using Shape = Markers::Shape;
    const ProbeResult result = answer(project, probe);
    const bool isInside = result.voxel && result.voxel->startsInside;
    const bool hits = result.voxel && !isInside;
    const QColor color = hits ? hitColor : isInside ? insideColor : missColor;
    const double width = isSelected ? 2.5 : 1.5;
    const glm::dvec3 end = endOf(probe, result);

    Markers markers = hitMarkers(project, probe, result);
    markers.lines.push_back({probe.origin, end, color, width,
                             hits       ? Qt::SolidLine
                             : isInside ? Qt::DotLine
                                        : Qt::DashLine});
    markers.lines.push_back({end, probe.target, QColor(255, 255, 255, 110), 1, Qt::DotLine});
    // Probes pinned from one view share their origin, so the label goes to the other end.
    const QColor endColor = isSelected ? Qt::white : color;
    markers.signs.push_back({probe.origin, isInside ? Shape::Cross : Shape::Square, endColor});
    markers.signs.push_back({probe.target, Shape::Ring, endColor, probe.name.left(40) + ": " + summaryOf(result)});
    return markers;
}

} // namespace

QString summaryOf(const ProbeResult& result)
{
    if (!result.voxel)
        return Tr::tr("Miss");
    return result.voxel->startsInside ? Tr::tr("Starts inside solid")
                                      : Tr::tr("Hit at %1").arg(metres(result.voxel->distance));
}

QString detailsOf(const ProbeResult& result)
{
    QStringList lines{summaryOf(result)};
    if (const std::optional<VoxelHit>& hit = result.voxel) {
        lines << Tr::tr("Voxel: %1; %2; %3").arg(hit->voxel.x).arg(hit->voxel.y).arg(hit->voxel.z)
              << Tr::tr("Point: %1").arg(describePoint(hit->point));
        if (!hit->startsInside)
            lines << Tr::tr("Normal: %L1; %L2; %L3")
                         .arg(hit->normal.x, 0, 'g', 2)
                         .arg(hit->normal.y, 0, 'g', 2)
                         .arg(hit->normal.z, 0, 'g', 2);
    }
    if (result.mesh)
        lines << Tr::tr("Mesh at %1").arg(metres(result.meshDistance));
    if (result.gap())
        lines.back() += Tr::tr(", gap %1").arg(metres(*result.gap()));
    return lines.join('\n');
}

QString describePoint(glm::dvec3 point)
{
    point = glm::round(point * 100.0) / 100.0 + 0.0;
    return QString("%L1; %L2; %L3").arg(point.x, 0, 'f', 2).arg(point.y, 0, 'f', 2).arg(point.z, 0, 'f', 2);
}

Markers hitMarkers(const Project& project, const Probe& probe, const ProbeResult& result)
{
    Markers markers;
    if (probe.capsule && result.voxel && result.voxel->startsInside)
        markers.addCapsule(*probe.capsule, probe.origin, insideColor);
    else if (probe.capsule)
        markers.addCapsule(*probe.capsule, endOf(probe, result), result.voxel ? hitColor : missColor);
    if (const std::optional<VoxelHit>& hit = result.voxel) {
        const PlacedVoxels voxels = project.collision.placed();
        markers.addBox({hit->voxel, hit->voxel + 1}, voxels.worldFromGrid(),
                       hit->startsInside ? insideColor : hitColor);
        if (!hit->startsInside) {
            const glm::dvec3 tip = hit->point + hit->normal * voxels.voxelMetres() * 8.0;
            markers.lines.push_back({hit->point, tip, QColor(0x7CF0A8)});
            markers.signs.push_back({tip, Markers::Shape::Dot, QColor(0x7CF0A8)});
        }
    }
    if (result.mesh)
        markers.signs.push_back({result.mesh->position, Markers::Shape::Diamond, meshColor});
    if (result.gap())
        markers.lines.push_back({result.voxel->point, result.mesh->position, meshColor});
    return markers;
}

Markers collisionMarkers(const Project& project, const VoxelDisplay& display, std::optional<std::size_t> selectedProbe)
{
    Markers markers;
    const Collision& collision = project.collision;
    if (!display.isVisible || !collision.hasVoxels())
        return markers;
    const PlacedVoxels voxels = collision.placed();
    if (display.showsBounds)
        markers.addBox({{}, voxels.voxels().gridSize()}, voxels.worldFromGrid(), QColor(200, 210, 225, 80));
    if (display.showsClipHandles) {
        markers.addBox(display.clipInGrid(voxels), voxels.worldFromGrid(), clipColor);
        for (const Handle<int>& handle : sideHandles(display.clipInGrid(voxels), voxels.worldFromGrid()))
            markers.signs.push_back({handle.position, Markers::Shape::Square, clipColor});
    }
    for (std::size_t index = 0; index < collision.probes.size(); ++index)
        markers.add(probeMarkers(project, collision.probes[index], index == selectedProbe));
    return markers;
}

glm::dvec3 clipHandle(const PlacedVoxels& voxels, const VoxelDisplay& display, int side)
{
    return transformPoint(voxels.worldFromGrid(), middleOfSide(display.clipInGrid(voxels), side));
}

} // namespace daub
