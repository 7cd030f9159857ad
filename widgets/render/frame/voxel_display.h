#pragma once

#include "core/voxel/placed_voxels.h"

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
    std::optional<double> cutHeight; ///< The slice, as the level's visibility has it.

    bool operator==(const VoxelDisplay&) const = default;

    /// The clip and the slice in grid space, on whole voxels. Tilted voxels are sliced along their own layers.
    Box3 clipInGrid(const PlacedVoxels& voxels) const;

    /// Leaves `share` of the grid's height, whichever of its axes points up.
    void clipTop(const PlacedVoxels& voxels, double share);

    /// The part of `ray` that lies in the clip, as distances. None if it passes by.
    std::optional<std::pair<double, double>> shownSpan(const PlacedVoxels& voxels, const Ray& ray) const;
    /// The voxel that shows along `ray`.
    std::optional<VoxelHit> pick(const PlacedVoxels& voxels, const Ray& ray) const;
};

} // namespace daub
