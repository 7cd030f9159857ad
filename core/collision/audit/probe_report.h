#pragma once

#include "core/base/json.h"
#include "core/document/project.h"

namespace daub {

/// What a probe finds.
struct ProbeResult {
    std::optional<VoxelHit> voxel;
    std::optional<SurfacePoint> mesh; ///< The hit on the level's mesh. Always none for a capsule probe.
    double meshDistance = 0;

    bool defies(Expectation expectation) const
    {
        return expectation == (voxel ? Expectation::Clear : Expectation::Hit);
    }
    /// How much sooner the ray meets the voxels than the mesh, in metres. None unless it hits both.
    std::optional<double> gap() const
    {
        return voxel && mesh ? std::optional(meshDistance - voxel->distance) : std::nullopt;
    }
};

ProbeResult answer(const Project& project, const Probe& probe);

/// The project's probes with their results. Names that a spreadsheet would take for formulas get an apostrophe.
QString probesAsCsv(const Project& project);
Json probesAsJson(const Project& project);
/// Reads the probes from a list that probesAsJson wrote, and ignores the results in it.
std::vector<Probe> probesFromJson(const JsonField& list);

} // namespace daub
