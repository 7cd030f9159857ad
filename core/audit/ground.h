#pragma once

#include "core/audit/columns.h"
#include "core/voxel/capsule.h"

#include <deque>

namespace daub {

/// A range of heights over a node, in which the player's foot may be. Left alone, it comes to rest at the lowest.
struct Stance {
    float foot = 0;
    float ceiling = 0;
    int floor = 0;   ///< The top of the voxel that bears the player.
    int footing = 0; ///< The floor that a step from here is measured from.

    bool isBottomless() const { return std::isinf(foot); }
};

using StanceId = std::uint32_t;

struct Place {
    glm::ivec2 node{};
    StanceId stance = 0;

    bool operator==(const Place&) const = default;
};

/// What comes of trying to walk to the next node.
struct Move {
    enum class Result { Blocked, Stands, FallsOut, WalksOut };

    Result result = Result::Blocked;
    Place to;
};

/// Where one player can stand, and the one rule by which they move. The audit and walk mode both follow it.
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
    double radius() const { return m_radius; }
    double step() const { return m_step; }

    const Stance& stance(Place place) const { return m_stances[place.stance]; }
    glm::dvec3 positionOf(glm::ivec2 node, double height) const { return {node.x + m_shift, height, node.y + m_shift}; }
    glm::dvec3 footOf(Place place) const { return positionOf(place.node, stance(place).foot); }

    /// `way` is one node along x or z. A step up is taken if it is low enough; a fall goes straight down.
    Move move(Place from, glm::ivec2 way);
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
    class Builder;

    std::pair<StanceId, StanceId> stancesAt(glm::ivec2 node);
    /// Whether the axis is at least `margin` inside the grid's sides.
    bool isInside(glm::ivec2 node, double margin) const;

    std::shared_ptr<Columns> m_columns;
    double m_radius;
    double m_height;
    double m_step;
    double m_shift = 0;
    int m_margin = 0;
    std::vector<Underfoot> m_disc;
    std::unordered_map<std::uint64_t, Tile> m_tiles;
    std::deque<Stance> m_stances;
};

} // namespace daub
