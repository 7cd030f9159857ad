#pragma once

#include "core/audit/columns.h"
#include "core/voxel/capsule.h"

namespace daub {

/// A range of heights over a node, in which the player's foot may be. Left alone, it comes to rest at the lowest.
struct Stance {
    float foot = 0;
    float ceiling = 0;
    int floor = 0;   ///< The top of the voxel that bears the player.
    int footing = 0; ///< The floor that a step from here is measured from.

    bool operator==(const Stance&) const = default;
    bool isBottomless() const { return std::isinf(foot); }
};

using StanceId = std::uint32_t;

struct Place {
    glm::ivec2 node{};
    StanceId stance = 0;

    bool operator==(const Place&) const = default;
};

inline const std::array<glm::ivec2, 4> groundWays{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// What comes of trying to walk to the next node.
struct Move {
    enum class Result { Blocked, Stands, FallsOut, WalksOut };

    Result result = Result::Blocked;
    Place to; ///< If it is blocked, the room above what blocks it.

    bool leaves() const { return result == Result::FallsOut || result == Result::WalksOut; }
};

/// Where one player can stand, and the rules by which they move. The audit and walk mode both follow them.
///
/// The player's axis is on a lattice of nodes, a voxel apart. Over each node the capsule is tested exactly against
/// the voxels. Nodes are on the voxels' corners or on their centres, whichever lets the player through the narrowest
/// opening along the axes that they fit. All is in ground space. For one thread at a time.
class Ground {
public:
    static constexpr int maxRadiusVoxels = 32;
    static constexpr std::size_t maxStances = 1 << 25;

    /// Throws if the player is too wide for voxels so fine.
    Ground(std::shared_ptr<Columns> columns, const Player& player);

    Columns& columns() const { return *m_columns; }
    /// The same voxels, for another player.
    Ground forPlayer(const Player& other) const { return {m_columns, other}; }
    const Player& player() const { return m_player; }
    double radius() const { return m_radius; }
    double height() const { return m_height; }
    double step() const { return m_step; }
    /// How far the foot rises in a jump. The player steps up from there. 0 for one who does not jump.
    double lift() const { return m_lift; }
    /// The highest ledge that the player gets onto.
    double climb() const { return m_step + m_lift; }
    double gravity() const { return 9.81 / m_columns->voxelMetres(); }
    /// Rise over run. Infinite without a limit.
    double steepest() const { return m_steepest; }

    Stance stance(Place place) const { return m_stances[place.stance]; }
    glm::dvec3 positionOf(glm::ivec2 node, double height) const { return {node.x + m_shift, height, node.y + m_shift}; }
    glm::dvec3 footOf(Place place) const { return positionOf(place.node, stance(place).foot); }

    /// `way` is one node along x or z. A step up is taken if it is low enough and not on a steep slope. A fall goes
    /// straight down.
    Move move(Place from, glm::ivec2 way);
    /// Whether all four moves from there are sure to stand on the same level floor, as most do.
    bool isOnOpenFloor(Place place) const { return m_isOpenFloor[place.stance]; }
    /// Where a move from such a place leads.
    Place besideOnOpenFloor(Place place, glm::ivec2 way)
    {
        const StanceId storey = place.stance - stancesAt(place.node).first;
        return {place.node + way, stancesAt(place.node + way).first + storey};
    }
    /// The same with no limit on slopes.
    Move stride(Place from, glm::ivec2 way);
    /// The same for a player who is in the air over `from`, with the foot at `height` or lower.
    Move glide(Place from, double height, glm::ivec2 way);
    /// Whether the move takes the player off their feet.
    bool isDrop(Place from, const Move& move) const { return stance(from).foot - stance(move.to).foot > m_step; }
    /// Rise over run, across a stretch so long that a single step is not steep.
    double slopeAt(Place place) { return survey(place).slope; }
    /// Whether the player can jump from there: anywhere but on the side of a steep slope.
    bool hasFooting(Place place) { return terrainAt(place) != Terrain::Steep; }
    /// Whether the axis is at least `margin` inside the grid's sides.
    bool isInside(glm::ivec2 node, double margin) const
    {
        const glm::dvec2 axis = glm::dvec2(node) + m_shift;
        return axis.x >= margin && axis.y >= margin && axis.x <= m_size.x - margin && axis.y <= m_size.y - margin;
    }
    /// The first, and one past the last, from the bottom up.
    std::pair<StanceId, StanceId> stancesAt(glm::ivec2 node)
    {
        std::uint32_t& recent = m_recentTiles[(node.x >> 5 & 63) | (node.y >> 5 & 63) << 6];
        if (m_tiles.empty() || m_tiles[recent].corner != GroundTile::cornerOf(node))
            recent = findTile(node);
        const int index = GroundTile::indexOf(node);
        return {m_tiles[recent].first[index], m_tiles[recent].first[index + 1]};
    }
    /// The same for all of the tile that holds `node`. Empty if it has not been worked out.
    std::pair<StanceId, StanceId> knownStancesOfTile(glm::ivec2 node) const;
    /// Whether nothing would stop a fall from `point`.
    bool isOverVoid(glm::dvec3 point);

    /// Drops `point` to its floor, and stands the player there if they fit.
    std::optional<Place> standAt(glm::dvec3 point);
    /// Those with a floor, in the grid, whose axis is within `distance` of the point's.
    std::vector<Place> placesAround(glm::dvec3 point, double distance);
    /// Calls `visit` with the places of each tile that has been worked out, row by row.
    void forEachTile(const std::function<void(std::span<const Place>)>& visit) const;

private:
    struct Tile {
        glm::ivec2 corner{};
        std::array<StanceId, GroundTile::cells + 1> first{};
    };
    /// A column under the capsule.
    struct Underfoot {
        int offset = 0;   ///< In a tile's window of columns.
        double curve = 0; ///< How far the cap has curved away from its tip there.
        bool isCentral = false;
    };
    enum class Terrain : std::uint8_t { Unknown, Gentle, Steep, EndOfSteep };

    struct Survey {
        double slope = 0;
        double error = 0;       ///< Of the slope, since heights are whole voxels.
        bool isBetween = false; ///< There are both higher floors and lower ones.
    };

    class Builder;

    Survey survey(Place place);
    Terrain terrainAt(Place place);
    Move arriveAt(Place place) const;
    std::uint32_t findTile(glm::ivec2 node);
    void markOpenFloor(const Tile& tile);

    std::shared_ptr<Columns> m_columns;
    Player m_player;
    glm::dvec2 m_size;
    double m_radius;
    double m_height;
    double m_step;
    double m_lift = 0;
    double m_steepest = std::numeric_limits<double>::infinity();
    double m_shift = 0;
    int m_margin = 0;
    std::vector<Underfoot> m_disc;
    std::vector<Tile> m_tiles;
    std::unordered_map<std::uint64_t, std::uint32_t> m_tileIndices;
    /// The tile that was last used at each of 64 × 64 places, which repeat over the grid.
    std::vector<std::uint32_t> m_recentTiles = std::vector<std::uint32_t>(4096);
    std::vector<Stance> m_stances;
    // By stance.
    std::vector<bool> m_isOpenFloor;
    std::vector<Terrain> m_terrain;
};

} // namespace daub
