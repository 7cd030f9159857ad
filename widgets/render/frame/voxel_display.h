#pragma once

#include "core/collision/voxels/placed_voxels.h"

namespace daub {

enum class VoxelStyle { Solid, Translucent, XRay };

/// How the voxels show, and which part of them.
struct VoxelDisplay {
    bool isVisible = false;
    VoxelStyle style = VoxelStyle::Solid;
    bool colorsByHeight = false;
    bool showsBounds = true;
    bool showsClipHandles = false;
    /// The part of the grid that shows, from 0 to 1 along the file's own axes.
    Box3 clip{glm::dvec3(0), glm::dvec3(1)};
    std::optional<double> cutHeight; ///< A copy of the level's height cut.

    bool operator==(const VoxelDisplay&) const = default;

    /// The clip box and the slice in grid space, snapped to whole voxels. A tilted grid is sliced along its own layers.
    Box3 clipInGrid(const PlacedVoxels& voxels) const;

    /// Clips the top off, leaving `share` of the grid's height, whichever of its axes points up.
    void clipTop(const PlacedVoxels& voxels, double share);

    /// The distances at which `ray` enters and leaves the clip box. None if it misses.
    std::optional<std::pair<double, double>> shownSpan(const PlacedVoxels& voxels, const Ray& ray) const;
    /// The voxel that shows along `ray`.
    std::optional<VoxelHit> pick(const PlacedVoxels& voxels, const Ray& ray) const;
};

} // namespace daub
