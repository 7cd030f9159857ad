#pragma once

#include "core/collision/player/capsule.h"
#include "core/collision/player/heightfield.h"

namespace daub {

/// The range of heights over a node in which the player's foot fits, in voxels. The foot rests at `foot`, and `ceiling`
/// is the highest that it can rise before the head hits something.
struct OpenSpan {
    float foot = 0;
    float ceiling = 0;
    int floor = 0;   ///< The top of the solid span that bears the player, in voxels.
    int footing = 0; ///< The floor height that a step up from here is measured from, in voxels.

    bool operator==(const OpenSpan&) const = default;
    bool isBottomless() const { return std::isinf(foot); }
};

using OpenSpanId = std::uint32_t;

/// Where the player can be: a lattice node, and one of the open spans over it.
struct Place {
    glm::ivec2 node{};
    OpenSpanId span = 0;

    bool operator==(const Place&) const = default;
};

inline const std::array<glm::ivec2, 4> groundWays{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// The result of trying to move to a neighbouring node.
struct Move {
    enum class Result { Blocked, Stands, FallsOut, WalksOut };

    Result result = Result::Blocked;
    Place to; ///< The destination. For a blocked walk, the open span above the obstruction.

    bool leaves() const { return result == Result::FallsOut || result == Result::WalksOut; }
};

/// Where one player can stand, and the rules by which they move. The audit and walk mode both follow them.
///
/// The player's axis is on a lattice of nodes, a voxel apart. Over each node the capsule is tested exactly against the
/// heightfield, which gives the node's open spans. Nodes are on the voxels' corners or on their centres, whichever lets
/// the player through the narrowest axis-aligned opening that they fit. Positions are in ground space (see
/// Heightfield), and lengths are in voxels. Not thread-safe.
class Ground {
public:
    static constexpr int maxRadiusVoxels = 32;
    static constexpr std::size_t maxSpans = 1 << 25;

    /// Throws if the player's radius exceeds maxRadiusVoxels.
    Ground(std::shared_ptr<Heightfield> heightfield, const Player& player);

    Heightfield& heightfield() const { return *m_heightfield; }
    /// A Ground for another player, which shares this heightfield.
    Ground forPlayer(const Player& other) const { return {m_heightfield, other}; }
    const Player& player() const { return m_player; }
    double radius() const { return m_radius; }
    double height() const { return m_height; }
    double step() const { return m_step; }
    /// How far the foot rises in a jump, in voxels; the player can step up from there. 0 if they cannot jump.
    double lift() const { return m_lift; }
    /// The highest ledge that the player gets onto by jumping and stepping, in voxels.
    double walkableClimb() const { return m_step + m_lift; }
    double gravity() const { return 9.81 / m_heightfield->voxelMetres(); }
    /// The steepest walkable slope, as rise over run. Infinite if there is no limit.
    double walkableSlope() const { return m_walkableSlope; }

    /// The steepest slope that can really be walked, as rise over run. Even with no limit on slopes, the ground may
    /// rise by no more than a step under the capsule's front.
    double steepestWalked() const
    {
        return std::clamp(m_step / (m_radius / 2 + 1), std::min(m_walkableSlope, 0.2), m_walkableSlope);
    }

    OpenSpan span(Place place) const { return m_spans[place.span]; }
    glm::dvec3 positionOf(glm::ivec2 node, double height) const { return {node.x + m_shift, height, node.y + m_shift}; }
    glm::dvec3 footOf(Place place) const { return positionOf(place.node, span(place).foot); }

    /// Walks one node along x or z, as `way` says. A step up is taken if it is low enough and not on a steep slope. A
    /// fall goes straight down.
    Move move(Place from, glm::ivec2 way);
    /// Whether all four moves from `place` are known to stay on the same level floor, as most do.
    bool isOnOpenFloor(Place place) const { return m_isOpenFloor[place.span]; }
    /// A fast path for move(), for a place where isOnOpenFloor is true.
    Place besideOnOpenFloor(Place place, glm::ivec2 way)
    {
        const OpenSpanId storey = place.span - spansAt(place.node).first;
        return {place.node + way, spansAt(place.node + way).first + storey};
    }
    /// Like move(), but with no limit on slopes.
    Move stride(Place from, glm::ivec2 way);
    /// Moves one node through the air, for a player over `from` whose foot is at `height` or lower.
    Move glide(Place from, double height, glm::ivec2 way);
    /// Whether the move falls by more than a step.
    bool isDrop(Place from, const Move& move) const { return span(from).foot - span(move.to).foot > m_step; }
    /// The slope at `place`, as rise over run, measured over a stretch so long that a single step is not steep.
    double slopeAt(Place place) { return survey(place).slope; }
    /// Whether the player can jump from `place`: anywhere but on the side of a steep slope.
    bool hasFooting(Place place) { return terrainAt(place) != Terrain::Steep; }
    /// Whether the player's axis at `node` is at least `margin` voxels inside the grid's sides.
    bool isInside(glm::ivec2 node, double margin) const
    {
        const glm::dvec2 axis = glm::dvec2(node) + m_shift;
        return axis.x >= margin && axis.y >= margin && axis.x <= m_size.x - margin && axis.y <= m_size.y - margin;
    }
    /// The ids of a node's open spans, from the bottom up, as a half-open range. Builds the node's tile if need be.
    std::pair<OpenSpanId, OpenSpanId> spansAt(glm::ivec2 node)
    {
        std::uint32_t& recent = m_recentTiles[(node.x >> 5 & 63) | (node.y >> 5 & 63) << 6];
        if (m_tiles.empty() || m_tiles[recent].corner != GroundTile::cornerOf(node))
            recent = findTile(node);
        const int index = GroundTile::indexOf(node);
        return {m_tiles[recent].first[index], m_tiles[recent].first[index + 1]};
    }
    /// The ids of all open spans in the tile that holds `node`. Empty if that tile has not been built.
    std::pair<OpenSpanId, OpenSpanId> knownSpansOfTile(glm::ivec2 node) const;
    /// Whether a foot at `height` in this span has no floor, or for a player who hovers, none that is near enough.
    bool isOverVoid(const OpenSpan& open, double height) const
    {
        return open.isBottomless() || height - open.foot > m_deepestDrop;
    }
    bool isOverVoid(glm::dvec3 point);
    /// The lowest place over `node` that reaches up to `height`.
    Place placeAt(glm::ivec2 node, double height)
    {
        Place place{node, spansAt(node).first};
        // The topmost open span has no ceiling.
        while (span(place).ceiling < height)
            ++place.span;
        return place;
    }
    glm::ivec2 nodeNear(glm::dvec3 point) const { return glm::round(glm::dvec2(point.x, point.z) - m_shift); }

    /// Drops `point` to its floor, and stands the player there if they fit.
    std::optional<Place> standAt(glm::dvec3 point);
    /// The places in the grid that have a floor, and lie within `distance` voxels of `point` horizontally.
    std::vector<Place> placesAround(glm::dvec3 point, double distance);
    /// Calls `visit` with the places of each tile that has been built, row by row.
    void forEachTile(const std::function<void(std::span<const Place>)>& visit) const;

private:
    struct Tile {
        glm::ivec2 corner{};
        std::array<OpenSpanId, GroundTile::cells + 1> first{};
    };
    /// A column under the capsule.
    struct Underfoot {
        int offset = 0;   ///< From the capsule's own column, in a tile's window of columns.
        double curve = 0; ///< How far the capsule's underside is above its tip at this column, in voxels.
        bool isCentral = false;
    };
    enum class Terrain : std::uint8_t { Unknown, Gentle, Steep, EndOfSteep };

    struct Survey {
        double slope = 0;
        double error = 0;       ///< The slope's uncertainty, since heights are whole voxels.
        bool isBetween = false; ///< There are both higher floors and lower ones.
    };

    class Builder;

    Survey survey(Place place);
    Terrain terrainAt(Place place);
    Move arriveAt(Place place, double height) const;
    std::uint32_t findTile(glm::ivec2 node);
    void markOpenFloor(const Tile& tile);

    std::shared_ptr<Heightfield> m_heightfield;
    Player m_player;
    glm::dvec2 m_size;
    double m_radius;
    double m_height;
    double m_step;
    double m_lift = 0;
    double m_walkableSlope = std::numeric_limits<double>::infinity();
    double m_deepestDrop = std::numeric_limits<double>::infinity();
    double m_shift = 0;
    int m_margin = 0;
    std::vector<Underfoot> m_disc;
    std::vector<Tile> m_tiles;
    std::unordered_map<std::uint64_t, std::uint32_t> m_tileIndices;
    /// A direct-mapped cache of indices into m_tiles, keyed by a tile's position modulo 64 × 64.
    std::vector<std::uint32_t> m_recentTiles = std::vector<std::uint32_t>(4096);
    std::vector<OpenSpan> m_spans;
    // Indexed by OpenSpanId.
    std::vector<bool> m_isOpenFloor;
    std::vector<Terrain> m_terrain;
};

} // namespace daub
