#pragma once

#include "core/collision/voxels/placed_voxels.h"

#include <span>
#include <unordered_map>

namespace daub {

/// A vertical run of solid voxels, from `bottom` up to, but not including, `top`. Heights are in voxels.
struct SolidSpan {
    int bottom = 0;
    int top = 0;

    bool operator==(const SolidSpan&) const = default;
};

/// Addresses the square tiles of columns, or of nodes, that Heightfield and Ground build on first use.
struct GroundTile {
    static constexpr int side = 32;
    static constexpr int cells = side * side;

    static glm::ivec2 cornerOf(glm::ivec2 cell) { return cell & -side; }
    static std::uint64_t keyOf(glm::ivec2 cell) { return std::bit_cast<std::uint64_t>(cornerOf(cell)); }
    static int indexOf(glm::ivec2 cell) { return (cell.x & (side - 1)) + (cell.y & (side - 1)) * side; }
};

/// The voxels as vertical columns of solid spans. "Ground space" counts voxels from a lower corner of the grid, with y
/// up; a column is identified by its x and z. Not thread-safe.
class Heightfield {
public:
    static constexpr double maxTiltDegrees = 2;

    /// Resamples the voxels unless one of the grid's axes is within maxTiltDegrees of vertical.
    explicit Heightfield(const PlacedVoxels& voxels);

    /// The voxels that were given, or their resampled copy.
    const PlacedVoxels& voxels() const { return m_voxels; }
    double voxelMetres() const { return m_voxels.voxelMetres(); }
    glm::ivec2 size() const { return {m_size[m_axes.x], m_size[m_axes.z]}; }
    const glm::dmat4& worldFromGround() const { return m_worldFromGround; }
    glm::dvec3 toWorld(glm::dvec3 ground) const { return transformPoint(m_worldFromGround, ground); }
    glm::dvec3 toGround(glm::dvec3 world) const { return transformPoint(m_groundFromWorld, world); }

    glm::dvec3 toGrid(glm::dvec3 ground) const { return transformPoint(m_gridFromGround, ground); }
    // These convert from ground space to the space of the file of voxels().
    glm::dvec3 toFile(glm::dvec3 ground) const { return m_voxels.toFile(toWorld(ground)); }
    Box3 toFile(const Box3& ground) const;

    /// A column's solid spans, from the bottom up. No two of them touch.
    std::span<const SolidSpan> solids(glm::ivec2 column);

    /// The result of dropping a point straight down. `floor` is the top of the solid span that it lands on, in voxels.
    struct Drop {
        bool startsInside = false;
        std::optional<int> floor;
    };
    Drop drop(glm::dvec3 ground);

private:
    struct Tile {
        std::array<std::uint32_t, GroundTile::cells + 1> first{};
        std::vector<SolidSpan> solids;
    };

    Tile readTile(glm::ivec2 corner);

    PlacedVoxels m_voxels;
    glm::ivec3 m_size;
    glm::ivec3 m_axes{0, 1, 2}; ///< The grid axis for each axis of ground space.
    bool m_isUpsideDown = false;
    glm::dmat4 m_gridFromGround{1};
    glm::dmat4 m_worldFromGround{1};
    glm::dmat4 m_groundFromWorld{1};
    std::unordered_map<std::uint64_t, Tile> m_tiles;
    /// Scratch columns for readTile, which would otherwise spend most of its time allocating them.
    std::vector<std::vector<SolidSpan>> m_unpacked{GroundTile::cells};
};

} // namespace daub
