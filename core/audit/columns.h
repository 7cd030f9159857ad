#pragma once

#include "core/voxel/placed_voxels.h"

#include <span>
#include <unordered_map>

namespace daub {

/// Solid voxels on top of each other, from `bottom` up to, but not including, `top`.
struct Run {
    int bottom = 0;
    int top = 0;

    bool operator==(const Run&) const = default;
};

/// Squares of columns, or of nodes, that are worked out when they are first needed.
struct GroundTile {
    static constexpr int side = 32;
    static constexpr int cells = side * side;

    static glm::ivec2 cornerOf(glm::ivec2 cell) { return cell & -side; }
    static std::uint64_t keyOf(glm::ivec2 cell) { return std::bit_cast<std::uint64_t>(cornerOf(cell)); }
    static int indexOf(glm::ivec2 cell) { return (cell.x & (side - 1)) + (cell.y & (side - 1)) * side; }
};

/// The voxels as upright columns. "Ground space" counts voxels from a lower corner of the grid, with y up; a column
/// is named by its x and z. For one thread at a time.
class Columns {
public:
    static constexpr double maxTiltDegrees = 2;

    /// Throws unless one of the grid's axes is upright.
    explicit Columns(PlacedVoxels voxels);

    double voxelMetres() const { return m_voxels.voxelMetres(); }
    glm::ivec2 size() const { return {m_size[m_axes.x], m_size[m_axes.z]}; }
    const glm::dmat4& worldFromGround() const { return m_worldFromGround; }
    glm::dvec3 toWorld(glm::dvec3 ground) const { return transformPoint(m_worldFromGround, ground); }
    glm::dvec3 toGround(glm::dvec3 world) const { return transformPoint(m_groundFromWorld, world); }

    /// Into the space of the voxels' file.
    Box3 toFile(const Box3& ground) const;

    /// From the bottom up, with air between them.
    std::span<const Run> runs(glm::ivec2 column);

    /// Where a point comes to rest.
    struct Drop {
        bool startsInside = false;
        std::optional<int> floor;
    };
    Drop drop(glm::dvec3 ground);

private:
    struct Tile {
        std::array<std::uint32_t, GroundTile::cells + 1> first{};
        std::vector<Run> runs;
    };

    Tile readTile(glm::ivec2 corner);

    PlacedVoxels m_voxels;
    glm::ivec3 m_size;
    glm::ivec3 m_axes{0, 1, 2}; ///< The grid's, for each of ground space.
    bool m_isUpsideDown = false;
    glm::dmat4 m_worldFromGround{1};
    glm::dmat4 m_groundFromWorld{1};
    std::unordered_map<std::uint64_t, Tile> m_tiles;
    /// For readTile, which would spend most of its time on making these.
    std::vector<std::vector<Run>> m_unpacked{GroundTile::cells};
};

} // namespace daub
