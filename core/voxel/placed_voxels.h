#pragma once

#include "core/voxel/voxel_file.h"

namespace daub {

/// How voxels lie in the world: turned, scaled, rotated and moved, in that order.
struct VoxelPlacement {
    static constexpr double minScale = 0.001;
    static constexpr double maxScale = 1000;

    bool isTurned = false; ///< By 180° about Z.
    double scale = 1;
    glm::dvec3 rotationDegrees{0}; ///< About X, then Y, then Z.
    glm::dvec3 offset{0};

    bool operator==(const VoxelPlacement&) const = default;

    /// Exact for quarter turns.
    glm::dmat3 rotation() const;
    glm::dmat4 worldFromFile() const;
};

/// Voxels, queried in world space.
class PlacedVoxels {
public:
    PlacedVoxels(VoxelsPtr voxels, const VoxelPlacement& placement);

    const VoxelOccupancy& voxels() const { return *m_voxels; }
    /// Whether the two are edits of one tree, in one place.
    bool isEditOf(const PlacedVoxels& other) const;
    /// The box around the voxels in which the two differ. None unless isEditOf(other).
    std::optional<Box3> boundsApartFrom(const PlacedVoxels& other) const;
    double voxelMetres() const { return m_voxels->voxelSize() * m_scale; }
    /// From the file's axes to the world's.
    const glm::dmat3& rotation() const { return m_rotation; }
    /// The grid's axis that is nearest to upright, and how far a metre along it rises.
    std::pair<int, double> uprightAxis() const;
    Box3 bounds() const;

    /// Grid space counts voxels from the grid's corner.
    glm::dmat4 worldFromGrid() const;
    glm::dvec3 toFile(glm::dvec3 world) const { return (world - m_offset) * m_rotation / m_scale; }
    /// The box that holds `world` there.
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
