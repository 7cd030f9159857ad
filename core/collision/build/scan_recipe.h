#pragma once

#include "core/collision/voxels/placed_voxels.h"

namespace daub {

inline constexpr double defaultVoxelSize = 0.05;

/// How voxels follow from a scan. They are built in the world's space.
struct ScanRecipe {
    static constexpr double minOpacity = 0.01;
    static constexpr double maxOpacity = 0.99;

    VoxelPlacement placement; ///< Of the scan. It is never `isTurned`.
    double voxelSize = defaultVoxelSize;
    double opacity = 0.1;    ///< A voxel is solid if its splats are at least this opaque together.
    std::optional<Box3> box; ///< Only the splats whose centres lie in it count. None for the scan's dense part.
    bool keepsFloaters = false;
    bool seals = false;
    std::optional<glm::dvec3> inside; ///< A place that sealing leaves open. None for the middle of the box.
    qint64 scanTime = 0;              ///< When the scan's file was last changed, as of the build.

    bool operator==(const ScanRecipe&) const = default;

    /// The recipe with its scan moved. The box moves along, or starts afresh if the scan is turned.
    ScanRecipe placedAt(const VoxelPlacement& place) const
    {
        const glm::dmat4 motion = place.worldFromFile() * glm::inverse(placement.worldFromFile());
        ScanRecipe moved = *this;
        moved.placement = place;
        moved.box = box && place.rotationDegrees == placement.rotationDegrees
                        ? std::optional(transformBox(motion, *box))
                        : std::nullopt;
        moved.inside = inside ? std::optional(transformPoint(motion, *inside)) : std::nullopt;
        return moved;
    }
};

} // namespace daub
