#pragma once

#include "core/voxel/voxel_occupancy.h"

#include <span>
#include <variant>

namespace daub {

struct Ball {
    glm::dvec3 centre{};
    double radius = 0;

    bool operator==(const Ball&) const = default;
};

/// Stands for the Island that has a voxel at this point, if there is one.
struct IslandSeed {
    glm::dvec3 point{};

    bool operator==(const IslandSeed&) const = default;
};

/// Fills or empties the voxels whose centres lie in a shape, or that a triangle touches. It is in the space of their
/// file.
struct VoxelEdit {
    std::variant<Box3, Ball, Triangle3, IslandSeed> shape;
    bool fills = false;

    bool operator==(const VoxelEdit&) const = default;
    Box3 bounds() const;
    bool removesIsland() const { return std::holds_alternative<IslandSeed>(shape); }
};

using VoxelEdits = std::vector<VoxelEdit>;

inline constexpr std::size_t maxVoxelEdits = 200'000;
/// That all edits may span together. The empty space in a large carved shape does not count.
inline constexpr int maxEditedBlocks = 1 << 24;

/// Throws if there are more edits than the limits allow.
void checkEditsFit(const VoxelOccupancy& voxels, std::span<const VoxelEdit> edits);

/// `edits` as they are best shown: each small box shrinks to the voxels that it would change, or goes if there are
/// none.
VoxelEdits shrunkToChange(const VoxelOccupancy& voxels, std::span<const VoxelEdit> edits);

/// This costs what the edits touch, unless one fills beyond the grid. Then the grid grows, and is built anew.
VoxelsPtr edited(const VoxelOccupancy& voxels, std::span<const VoxelEdit> edits);

} // namespace daub
