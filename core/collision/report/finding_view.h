#pragma once

#include "core/base/camera.h"
#include "core/collision/audit/finding.h"
#include "core/document/project.h"

namespace daub {

/// A way to look at a finding.
struct FindingView {
    Camera camera;
    std::optional<double> cutHeight; ///< All above this height must be sliced away.
};

/// Frames a finding from above, as nearly along its `route` as the walls allow.
FindingView viewOfFinding(const Project& project, const Finding& finding, const std::vector<glm::dvec3>& route,
                          double aspect);

/// The first voxel along `ray` that is not sliced away. Its distance is from the ray's origin.
std::optional<VoxelHit> raycastBelow(const PlacedVoxels& voxels, const Ray& ray, std::optional<double> cutHeight);

/// A height at which to slice, to look into the room that `point` is in. None under the open sky.
std::optional<double> heightUnderCeiling(const Collision& collision, glm::dvec3 point);

/// The point of `route` that lies about `metres` before its end.
glm::dvec3 pointBeforeEnd(const std::vector<glm::dvec3>& route, double metres);

/// Where a spawn or a goal shows: on the floor below it, if it has one.
glm::dvec3 restingPlace(const Collision& collision, glm::dvec3 point);

} // namespace daub
