#pragma once

#include "core/collision/voxels/voxel_file.h"

namespace daub {

/// How voxels lie in the world. The members are applied in order, and `offset` is in metres.
struct VoxelPlacement {
    static constexpr double minScale = 0.001;
    static constexpr double maxScale = 1000;

    bool isTurned = false; ///< Turned by 180° about Z, as files of version 1.0 need.
    double scale = 1;
    glm::dvec3 rotationDegrees{0}; ///< About X, then Y, then Z.
    glm::dvec3 offset{0};

    bool operator==(const VoxelPlacement&) const = default;

    /// The rotation matrix, including `isTurned`. It is exact for quarter turns.
    glm::dmat3 rotation() const;
    glm::dmat4 worldFromFile() const;
};

/// Voxels, queried in world space.
class PlacedVoxels {
public:
    PlacedVoxels(VoxelsPtr voxels, const VoxelPlacement& placement);

    const VoxelOccupancy& voxels() const { return *m_voxels; }
    /// Whether this and `other` share one octree and one placement, and so differ at most in their edits.
    bool isEditOf(const PlacedVoxels& other) const;
    /// The world bounding box of the voxels in which this and `other` differ. None unless isEditOf(other).
    std::optional<Box3> boundsApartFrom(const PlacedVoxels& other) const;
    double voxelMetres() const { return m_voxels->voxelSize() * m_scale; }
    /// The rotation from the file's axes to the world's.
    const glm::dmat3& rotation() const { return m_rotation; }
    /// The grid axis that is nearest to vertical, and the y component of its direction in the world.
    std::pair<int, double> uprightAxis() const;
    Box3 bounds() const;

    /// Grid space counts voxels from the grid's corner.
    glm::dmat4 worldFromGrid() const;
    glm::dvec3 toFile(glm::dvec3 world) const { return (world - m_offset) * m_rotation / m_scale; }
    /// The bounding box of `world` in the file's space.
    Box3 toFile(const Box3& world) const
    {
        Box3 box;
        for (const glm::dvec3& corner : world.corners())
            box.add(toFile(corner));
        return box;
    }
    glm::dvec3 toGrid(glm::dvec3 world) const
    {
        return (toFile(world) - m_voxels->bounds().min) / m_voxels->voxelSize();
    }

    bool isSolid(glm::dvec3 world) const { return m_voxels->isSolid(toFile(world)); }
    std::optional<VoxelHit> raycast(const Ray& ray, double maxDistance = std::numeric_limits<double>::infinity()) const;

private:
    VoxelsPtr m_voxels;
    glm::dmat3 m_rotation;
    double m_scale;
    glm::dvec3 m_offset;
};

} // namespace daub
