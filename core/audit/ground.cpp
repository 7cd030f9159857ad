#include "core/audit/ground.h"

#include "core/base/error.h"

#include <algorithm>

namespace daub {

namespace {

/// In voxels. What fits exactly, fits.
constexpr double slack = 1e-4;
constexpr double infinity = std::numeric_limits<double>::infinity();

} // namespace

/// Works out the stances of one tile.
class Ground::Builder {
public:
    Builder(Ground& ground, glm::ivec2 corner) : m_ground(ground), m_side(GroundTile::side + 2 * ground.m_margin)
    {
        for (int z = 0; z < m_side; ++z)
            for (int x = 0; x < m_side; ++x)
                m_window.push_back(ground.columns().runs(corner + glm::ivec2(x, z) - ground.m_margin));
    }

    void addStances(int index)
    {
        m_centre =
            index % GroundTile::side + m_ground.m_margin + (index / GroundTile::side + m_ground.m_margin) * m_side;
        findObstacles();
        Obstacle below{-infinity, -infinity, 0};
        for (const Obstacle& obstacle : m_obstacles) {
            if (obstacle.low >= below.high)
                addStance(below, obstacle.low);
            if (obstacle.high > below.high)
                below = obstacle;
        }
        addStance(below, infinity);
    }

private:
    /// Heights that the foot cannot have.
    struct Obstacle {
        double low = 0;
        double high = 0;
        int top = 0; ///< Of the run that sets `high`.
    };

    void findObstacles()
    {
        m_obstacles.clear();
        for (const Underfoot& column : m_ground.m_disc) {
            for (const Run& run : m_window[m_centre + column.offset]) {
                const Obstacle next{run.bottom - m_ground.m_height + column.curve, run.top - column.curve, run.top};
                const auto met = std::ranges::find_if(
                    m_obstacles, [&](const Obstacle& known) { return known.low < next.high && next.low < known.high; });
                if (met == m_obstacles.end())
                    m_obstacles.push_back(next);
                else if (next.high > met->high)
                    *met = {std::min(met->low, next.low), next.high, next.top};
                else
                    met->low = std::min(met->low, next.low);
            }
        }
        std::ranges::sort(m_obstacles, {}, &Obstacle::low);
    }

    // The round foot rolls up an edge a little at a time, so the foot's own rise says nothing of a step's height. The
    // step counts from the floor under the middle of the capsule, until that is over the edge too.
    void addStance(const Obstacle& below, double ceiling)
    {
        std::optional<int> footing;
        for (const Underfoot& column : m_ground.m_disc) {
            if (!column.isCentral || std::isinf(below.high))
                break;
            for (const Run& run : m_window[m_centre + column.offset])
                if (run.top - column.curve <= below.high && run.top >= below.top - m_ground.m_step)
                    footing = std::max(footing.value_or(run.top), run.top);
        }
        m_ground.m_stances.push_back({float(below.high), float(ceiling), below.top, footing.value_or(below.top)});
    }

    Ground& m_ground;
    int m_side;
    std::vector<std::span<const Run>> m_window;
    int m_centre = 0;
    std::vector<Obstacle> m_obstacles;
};

Ground::Ground(std::shared_ptr<Columns> columns, const Player& player)
    : m_columns(std::move(columns)), m_radius(std::max(player.body.radius / m_columns->voxelMetres() - slack, slack)),
      m_height(2 * player.body.halfHeight() / m_columns->voxelMetres() - slack),
      m_step(player.step / m_columns->voxelMetres() + slack)
{
    if (m_radius > maxRadiusVoxels)
        throw Error(Tr::tr("the player's radius is more than %1 voxels; use coarser voxels").arg(maxRadiusVoxels));
    m_shift = int(std::ceil(2 * m_radius)) % 2 == 0 ? 0 : 0.5;
    m_margin = int(std::ceil(m_radius));
    for (int z = -m_margin; z <= m_margin; ++z) {
        for (int x = -m_margin; x <= m_margin; ++x) {
            const double distance = Box2{{x, z}, {x + 1, z + 1}}.distanceTo(glm::dvec2(m_shift));
            if (distance < m_radius)
                m_disc.push_back({x + z * (GroundTile::side + 2 * m_margin),
                                  m_radius - std::sqrt(m_radius * m_radius - distance * distance),
                                  distance <= m_radius / 2 + slack});
        }
    }
    std::ranges::sort(m_disc, {}, &Underfoot::curve);
}

Move Ground::move(Place from, glm::ivec2 way)
{
    const Stance here = stance(from);
    Place to{from.node + way, stancesAt(from.node + way).first};
    // The topmost stance has no ceiling.
    while (stance(to).ceiling < here.foot)
        ++to.stance;
    const Stance& there = stance(to);
    if (there.foot > here.foot && (there.foot > here.ceiling || there.floor - here.footing > m_step))
        return {Move::Result::Blocked, from};
    // Floors seldom go right up to the grid's side, so a fall that grazes the side counts as leaving through it.
    if (!isInside(to.node, there.isBottomless() ? m_radius : 0))
        return {Move::Result::WalksOut, to};
    return {there.isBottomless() ? Move::Result::FallsOut : Move::Result::Stands, to};
}

bool Ground::isOverVoid(glm::dvec3 point)
{
    return m_stances[stancesAt(glm::round(glm::dvec2(point.x, point.z) - m_shift)).first].ceiling >= point.y;
}

std::optional<Place> Ground::standAt(glm::dvec3 point)
{
    const Columns::Drop drop = m_columns->drop(point);
    if (drop.startsInside)
        return {};
    // A point may fall through a crack that bears the player.
    const glm::dvec3 rest(point.x, drop.floor ? *drop.floor : point.y, point.z);
    std::vector<Place> places = placesAround(point, 1);
    std::erase_if(places, [&](Place place) {
        const double rise = stance(place).foot - rest.y;
        return drop.floor ? std::abs(rise) > std::max(m_step, m_radius / 2)
                          : rise > slack || stance(place).ceiling + m_height < rest.y;
    });
    if (places.empty())
        return {};
    return std::ranges::min(places, {}, [&](Place place) { return glm::distance(footOf(place), rest); });
}

std::vector<Place> Ground::placesAround(glm::dvec3 point, double distance)
{
    const glm::dvec2 centre = glm::dvec2(point.x, point.z) - m_shift;
    const Rect nodes = Rect{{}, m_columns->size() + 1}.touchedBy(Box2{centre, centre}.grown(distance + 1));
    std::vector<Place> places;
    for (glm::ivec2 node = nodes.min; node.y < nodes.max.y; ++node.y)
        for (node.x = nodes.min.x; node.x < nodes.max.x; ++node.x)
            if (glm::distance(glm::dvec2(node), centre) <= distance && isInside(node, 0))
                for (auto [id, end] = stancesAt(node); id < end; ++id)
                    if (!m_stances[id].isBottomless())
                        places.push_back({node, id});
    return places;
}

void Ground::forEachTile(const std::function<void(std::span<const Place>)>& visit) const
{
    std::vector<Place> places;
    for (const auto& [key, tile] : m_tiles) {
        places.clear();
        for (int index = 0; index < GroundTile::cells; ++index)
            for (StanceId id = tile.first[index]; id < tile.first[index + 1]; ++id)
                places.push_back({tile.corner + glm::ivec2(index % GroundTile::side, index / GroundTile::side), id});
        visit(places);
    }
}

std::pair<StanceId, StanceId> Ground::stancesAt(glm::ivec2 node)
{
    auto entry = m_tiles.find(GroundTile::keyOf(node));
    if (entry == m_tiles.end()) {
        if (m_stances.size() > maxStances)
            throw Error(Tr::tr("the walkable floor is too large for voxels so fine; use coarser voxels"));
        Tile tile{GroundTile::cornerOf(node), {StanceId(m_stances.size())}};
        Builder builder(*this, tile.corner);
        for (int index = 0; index < GroundTile::cells; ++index) {
            builder.addStances(index);
            tile.first[index + 1] = StanceId(m_stances.size());
        }
        entry = m_tiles.emplace(GroundTile::keyOf(node), tile).first;
    }
    const int index = GroundTile::indexOf(node);
    return {entry->second.first[index], entry->second.first[index + 1]};
}

bool Ground::isInside(glm::ivec2 node, double margin) const
{
    return Box2{{}, m_columns->size()}.grown(-margin).overlaps(
        {glm::dvec2(node) + m_shift, glm::dvec2(node) + m_shift});
}

} // namespace daub
