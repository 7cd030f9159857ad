#pragma once

#include "core/material/layer.h"
#include "core/paint/scope.h"
#include "core/voxel/placed_voxels.h"

namespace daub {

struct WalkableFloor;

enum class Shading {
    Lit,
    Albedo,  ///< Unlit colour, as it is exported.
    Mask,    ///< The active layer's weights.
    Density, ///< A square for each 64 texels.
    Faces,   ///< A colour for each face, and the cuts between its pages.
};

enum class VoxelStyle { Solid, Translucent, XRay };

struct VoxelLook {
    bool isVisible = false;
    VoxelStyle style = VoxelStyle::Solid;
    bool colorsByHeight = false;
    bool showsBounds = true;
    bool showsClipHandles = false;
    /// The part of the grid that shows, from 0 to 1 along the file's own axes.
    Box3 clip{glm::dvec3(0), glm::dvec3(1)};

    bool operator==(const VoxelLook&) const = default;

    /// The clip in grid space, on whole voxels.
    Box3 clipInGrid(const PlacedVoxels& voxels) const;

    /// How much of the grid's height shows, from 0 to 1, whichever of its axes points up.
    double slice(const PlacedVoxels& voxels) const;
    void setSlice(const PlacedVoxels& voxels, double share);

    /// The part of `ray` that lies in the clip, as distances. None if it passes by.
    std::optional<std::pair<double, double>> shownSpan(const PlacedVoxels& voxels, const Ray& ray) const;
    /// The voxel that shows along `ray`.
    std::optional<VoxelHit> pick(const PlacedVoxels& voxels, const Ray& ray) const;
};

/// What the user has chosen to see.
struct Look {
    Shading shading = Shading::Lit;
    bool showsGrid = false;
    VoxelLook voxels;
    Scope scope;
    LayerId activeLayer;
    bool isSolo = false; ///< No other layer shows, and no decals.
    bool showsAudit = false;
    std::shared_ptr<const WalkableFloor> walkableFloor; ///< Tinted while the audit shows.

    bool operator==(const Look&) const = default;

    bool inspects() const { return shading != Shading::Lit && shading != Shading::Albedo; }
    bool shows(const Layer& layer) const { return isSolo ? layer.id == activeLayer : !layer.isHidden; }
};

} // namespace daub
