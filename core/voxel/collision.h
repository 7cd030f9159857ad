#pragma once

#include "core/voxel/placed_voxels.h"

namespace daub {

/// A pinned question to the voxels: a ray from `origin` through `target`.
struct Probe {
    QString name;
    glm::dvec3 origin{0};
    glm::dvec3 target{0, -1, 0};
    std::optional<double> maxDistance;

    bool operator==(const Probe&) const = default;

    Ray ray() const { return {origin, unitOr(target - origin, {})}; }
    double reach() const { return maxDistance.value_or(std::numeric_limits<double>::infinity()); }
};

/// A project's voxels, and all that is asked of them. A copy is cheap.
struct Collision {
    VoxelFile file;     ///< Its voxels are null if there are none.
    QString sourcePath; ///< Of the .json. Empty for voxels that were never in a file.
    VoxelPlacement placement;
    std::vector<Probe> probes;

    bool operator==(const Collision&) const = default;

    bool hasVoxels() const { return file.voxels != nullptr; }
    PlacedVoxels placed() const { return {file.voxels, placement}; }

    /// Takes other voxels. The placement stays if they come from the same file as before.
    void setVoxels(const VoxelFile& voxels, const QString& path);
};

} // namespace daub
