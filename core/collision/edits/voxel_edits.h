#pragma once

#include "core/collision/voxels/voxel_occupancy.h"

#include <span>
#include <variant>

namespace daub {

struct Ball {
    glm::dvec3 centre{};
    double radius = 0;

    bool operator==(const Ball&) const = default;
};

/// Selects the Island that has a voxel at this point, if there is one.
struct IslandSeed {
    glm::dvec3 point{};

    bool operator==(const IslandSeed&) const = default;
};

/// Fills or empties the voxels whose centres lie in a shape, or that a triangle touches. The shape is in the space of
/// the voxel file.
struct VoxelEdit {
    std::variant<Box3, Ball, Triangle3, IslandSeed> shape;
    bool fills = false;

    bool operator==(const VoxelEdit&) const = default;
    Box3 bounds() const;
    bool removesIsland() const { return std::holds_alternative<IslandSeed>(shape); }
};

using VoxelEdits = std::vector<VoxelEdit>;

inline constexpr std::size_t maxVoxelEdits = 200'000;
/// The most blocks that all edits may span together. The empty space in a large carved shape does not count.
inline constexpr int maxEditedBlocks = 1 << 24;

/// Throws if there are more edits than the limits allow.
void checkEditsFit(const VoxelOccupancy& voxels, std::span<const VoxelEdit> edits);

/// `edits` for display: each small box is shrunk to the voxels that it would change, or dropped if it changes none.
VoxelEdits shrunkToChange(const VoxelOccupancy& voxels, std::span<const VoxelEdit> edits);

/// A copy with `edits` applied. It costs only what they touch, unless a fill grows the grid, which rebuilds the octree.
VoxelsPtr edited(const VoxelOccupancy& voxels, std::span<const VoxelEdit> edits);

} // namespace daub
