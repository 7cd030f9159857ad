#pragma once

#include "core/collision/audit/probe_report.h"
#include "widgets/render/frame/voxel_display.h"
#include "widgets/viewport/markers.h"

namespace daub {

/// A probe's result in a few words, such as "Hit at 2.50 m".
QString summaryOf(const ProbeResult& result);
/// A line each for the result, the voxel, the point, the normal and the mesh, as far as there are any.
QString detailsOf(const ProbeResult& result);
QString describePoint(glm::dvec3 point);

/// The voxel that was hit, its normal, the mesh's own hit, and a capsule where it has stopped.
Markers hitMarkers(const Project& project, const Probe& probe, const ProbeResult& result);

/// The grid's bounds, the clip box and the pinned probes, if `display` shows the voxels.
Markers collisionMarkers(const Project& project, const VoxelDisplay& display,
                         std::optional<std::size_t> selectedProbe = {});

/// The middle of a side of the clip box. Sides 0 to 2 are the lower ones along x, y and z, and 3 to 5 the upper ones.
glm::dvec3 clipHandle(const PlacedVoxels& voxels, const VoxelDisplay& display, int side);

} // namespace daub
