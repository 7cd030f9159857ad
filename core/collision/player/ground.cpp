#include "core/collision/player/ground.h"

#include "core/base/error.h"

#include <algorithm>

namespace daub {

namespace {

/// A tolerance in voxels, so that a player who fits exactly is not stopped by rounding.
constexpr double slack = 1e-4;
constexpr double infinity = std::numeric_limits<double>::infinity();

} // namespace

/// Works out the open spans of one tile.
class Ground::Builder {
public:
    Builder(Ground& ground, glm::ivec2 corner) : m_ground(ground), m_side(GroundTile::side + 2 * ground.m_margin)
    {
        for (int z = 0; z < m_side; ++z)
            for (int x = 0; x < m_side; ++x)
                addColumn(ground.heightfield().solids(corner + glm::ivec2(x, z) - ground.m_margin));
        m_lastSeenFrom.resize(m_shapes.size(), -1);
    }

    /// Appends the open spans of the tile's node `index`. Nodes must be added in order.
    void addSpans(int index)
    {
        m_centre =
            index % GroundTile::side + m_ground.m_margin + (index / GroundTile::side + m_ground.m_margin) * m_side;
        std::vector<OpenSpan>& spans = m_ground.m_spans;
        const std::size_t previous = std::exchange(m_first, spans.size());
        if (index % GroundTile::side > 0 && isLikeTheLast()) {
            for (std::size_t id = previous; id < m_first; ++id)
                spans.push_back(spans[id]);
            return;
        }
        findObstacles();
        BlockedRange below{-infinity, -infinity, 0};
        for (const BlockedRange& blocked : m_blocked) {
            if (blocked.low >= below.high)
                addSpan(below, blocked.low);
            if (blocked.high > below.high)
                below = blocked;
        }
        addSpan(below, infinity);
    }

private:
    /// A range of heights at which the foot cannot be, in voxels.
    struct BlockedRange {
        double low = 0;
        double high = 0;
        int top = 0; ///< The top of the solid span that sets `high`.
    };

    void addColumn(std::span<const SolidSpan> solids)
    {
        constexpr int mostCompared = 24;
        const auto fits = [&](int shape) { return std::ranges::equal(m_shapes[shape], solids); };
        const bool repeats = !m_window.empty() && fits(m_window.back());
        int shape = repeats ? m_window.back() : std::max(int(m_shapes.size()) - mostCompared, 0);
        while (!repeats && shape < std::ssize(m_shapes) && !fits(shape))
            ++shape;
        if (shape == std::ssize(m_shapes))
            m_shapes.push_back(solids);
        m_window.push_back(shape);
        m_changes.push_back(m_changes.back() + int(!repeats));
    }

    /// Whether the columns around this node equal those around the previous node.
    bool isLikeTheLast() const
    {
        const int margin = m_ground.m_margin;
        for (int middle = m_centre - margin * m_side; middle <= m_centre + margin * m_side; middle += m_side)
            if (m_changes[middle + margin + 1] != m_changes[middle - margin])
                return false;
        return true;
    }

    void findObstacles()
    {
        m_blocked.clear();
        for (const Underfoot& column : m_ground.m_disc) {
            // The disc is sorted outwards, so a column equal to one already seen adds nothing.
            const int shape = m_window[m_centre + column.offset];
            if (std::exchange(m_lastSeenFrom[shape], m_centre) == m_centre)
                continue;
            for (const SolidSpan& run : m_shapes[shape]) {
                const BlockedRange next{run.bottom - m_ground.m_height + column.curve, run.top - column.curve, run.top};
                const auto met = std::ranges::find_if(m_blocked, [&](const BlockedRange& known) {
                    return known.low < next.high && next.low < known.high;
                });
                if (met == m_blocked.end())
                    m_blocked.push_back(next);
                else if (next.high > met->high)
                    *met = {std::min(met->low, next.low), next.high, next.top};
                else
                    met->low = std::min(met->low, next.low);
            }
        }
        std::ranges::sort(m_blocked, {}, &BlockedRange::low);
    }

    // The round foot rolls up an edge a little at a time, so the foot's own rise says nothing of a step's height. The
    // step is measured from the floor under the middle of the capsule, until the middle is over the edge too.
    void addSpan(const BlockedRange& below, double ceiling)
    {
        std::optional<int> footing;
        for (const Underfoot& column : m_ground.m_disc) {
            if (!column.isCentral || std::isinf(below.high))
                break;
            for (const SolidSpan& run : m_shapes[m_window[m_centre + column.offset]])
                if (run.top - column.curve <= below.high && run.top >= below.top - m_ground.m_step)
                    footing = std::max(footing.value_or(run.top), run.top);
        }
        m_ground.m_spans.push_back({float(below.high), float(ceiling), below.top, footing.value_or(below.top)});
    }

    Ground& m_ground;
    int m_side;
    std::vector<std::span<const SolidSpan>> m_shapes; ///< The distinct columns; most columns repeat.
    std::vector<int> m_window;                        ///< Each column that the tile's capsules touch, as a shape index.
    std::vector<int> m_changes{0};                    ///< A running count of columns that differ from the previous one.
    std::vector<int> m_lastSeenFrom;                  ///< For each shape, the last m_centre that saw it.
    std::size_t m_first = 0;                          ///< The first open span of the node at m_centre.
    int m_centre = 0;
    std::vector<BlockedRange> m_blocked;
};

Ground::Ground(std::shared_ptr<Heightfield> heightfield, const Player& player)
    : m_heightfield(std::move(heightfield)), m_player(player), m_size(m_heightfield->size()),
      m_radius(std::max(player.body.radius / m_heightfield->voxelMetres() - slack, slack)),
      m_height(2 * player.body.halfHeight() / m_heightfield->voxelMetres() - slack),
      m_step(player.step / m_heightfield->voxelMetres() + slack)
{
    if (m_radius > maxRadiusVoxels)
        throw Error(Tr::tr("the player's radius is more than %1 voxels; use coarser voxels").arg(maxRadiusVoxels));
    // The half voxel gives a player who is steered by hand a moment in which to get onto the highest ledge.
    if (const double ledge = std::floor(player.jump / m_heightfield->voxelMetres() + slack); ledge > m_step)
        m_lift = ledge + 0.5 - m_step;
    if (player.slopeDegrees < 90)
        m_walkableSlope = std::tan(glm::radians(player.slopeDegrees));
    if (player.hovers)
        m_deepestDrop = Player::deepestDrop / m_heightfield->voxelMetres();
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
    const Move move = stride(from, way);
    const bool isTooSteep = move.result == Move::Result::Stands && std::isfinite(m_walkableSlope) &&
                            span(move.to).floor > span(from).floor && terrainAt(move.to) != Terrain::Gentle;
    return isTooSteep ? Move{Move::Result::Blocked, move.to} : move;
}

Move Ground::stride(Place from, glm::ivec2 way)
{
    const OpenSpan here = span(from);
    const Place to = placeAt(from.node + way, here.foot);
    const OpenSpan& there = span(to);
    if (there.foot > here.foot && (there.foot > here.ceiling || there.floor - here.footing > m_step))
        return {Move::Result::Blocked, to};
    return arriveAt(to, here.foot);
}

Move Ground::glide(Place from, double height, glm::ivec2 way)
{
    const auto [first, end] = spansAt(from.node + way);
    const OpenSpan& here = span(from);
    for (OpenSpanId above = end; above > first && m_spans[above - 1].ceiling >= here.foot; --above)
        if (const OpenSpan& there = m_spans[above - 1];
            there.foot <= here.ceiling && (there.foot <= height || there.floor - height <= m_step))
            return arriveAt({from.node + way, above - 1}, height);
    return {Move::Result::Blocked, from};
}

Move Ground::arriveAt(Place place, double height) const
{
    const bool falls = isOverVoid(span(place), height);
    // Floors seldom go right up to the grid's side, so a fall that grazes the side counts as leaving through it.
    if (!isInside(place.node, falls ? m_radius : 0))
        return {Move::Result::WalksOut, place};
    return {falls ? Move::Result::FallsOut : Move::Result::Stands, place};
}

Ground::Survey Ground::survey(Place place)
{
    const int reach =
        int(std::ceil(std::clamp(std::max(m_step, m_radius) / m_walkableSlope, std::max(2 * m_radius, 2.0), 256.0)));
    glm::dvec2 rise(0);
    glm::dvec2 run(0);
    bool hasHigher = false;
    bool hasLower = false;
    for (const glm::ivec2& way : groundWays) {
        Place end = place;
        for (int done = 0; done < reach; ++done) {
            const Move next = stride(end, way);
            if (next.result != Move::Result::Stands || isDrop(end, next))
                break;
            end = next.to;
        }
        rise += glm::dvec2(way) * double(span(end).foot);
        run += glm::abs(end.node - place.node);
        hasHigher |= span(end).floor > span(place).floor;
        hasLower |= span(end).floor < span(place).floor;
    }
    run = glm::max(run, double(reach));
    return {glm::length(rise / run), 1 / std::min(run.x, run.y), hasHigher && hasLower};
}

Ground::Terrain Ground::terrainAt(Place place)
{
    if (std::isinf(m_walkableSlope))
        return Terrain::Gentle;
    if (place.span >= m_terrain.size())
        m_terrain.resize(m_spans.size());
    if (m_terrain[place.span] == Terrain::Unknown) {
        const Survey found = survey(place);
        m_terrain[place.span] = found.slope - found.error <= m_walkableSlope ? Terrain::Gentle
                                : found.isBetween                            ? Terrain::Steep
                                                                             : Terrain::EndOfSteep;
    }
    return m_terrain[place.span];
}

std::pair<OpenSpanId, OpenSpanId> Ground::knownSpansOfTile(glm::ivec2 node) const
{
    const auto known = m_tileIndices.find(GroundTile::keyOf(node));
    if (known == m_tileIndices.end())
        return {};
    return {m_tiles[known->second].first.front(), m_tiles[known->second].first.back()};
}

bool Ground::isOverVoid(glm::dvec3 point)
{
    return isOverVoid(span(placeAt(nodeNear(point), point.y)), point.y);
}

std::optional<Place> Ground::standAt(glm::dvec3 point)
{
    const Heightfield::Drop drop = m_heightfield->drop(point);
    if (drop.startsInside)
        return {};
    // A point may fall through a crack that bears the player.
    const glm::dvec3 rest(point.x, drop.floor ? *drop.floor : point.y, point.z);
    std::vector<Place> places = placesAround(point, 1);
    std::erase_if(places, [&](Place place) {
        const double rise = span(place).foot - rest.y;
        return drop.floor ? std::abs(rise) > std::max(m_step, m_radius / 2)
                          : rise > slack || span(place).ceiling + m_height < rest.y;
    });
    if (places.empty())
        return {};
    return std::ranges::min(places, {}, [&](Place place) { return glm::distance(footOf(place), rest); });
}

std::vector<Place> Ground::placesAround(glm::dvec3 point, double distance)
{
    const glm::dvec2 centre = glm::dvec2(point.x, point.z) - m_shift;
    const Rect nodes = Rect{{}, m_heightfield->size() + 1}.touchedBy(Box2{centre, centre}.grown(distance + 1));
    std::vector<Place> places;
    for (glm::ivec2 node = nodes.min; node.y < nodes.max.y; ++node.y)
        for (node.x = nodes.min.x; node.x < nodes.max.x; ++node.x)
            if (glm::distance(glm::dvec2(node), centre) <= distance && isInside(node, 0))
                for (auto [id, end] = spansAt(node); id < end; ++id)
                    if (!m_spans[id].isBottomless())
                        places.push_back({node, id});
    return places;
}

void Ground::forEachTile(const std::function<void(std::span<const Place>)>& visit) const
{
    std::vector<Place> places;
    // NOLINTNEXTLINE(modernize-loop-convert): `visit` may add tiles.
    for (std::size_t number = 0; number < m_tiles.size(); ++number) {
        const Tile& tile = m_tiles[number];
        places.clear();
        for (int index = 0; index < GroundTile::cells; ++index)
            for (OpenSpanId id = tile.first[index]; id < tile.first[index + 1]; ++id)
                places.push_back({tile.corner + glm::ivec2(index % GroundTile::side, index / GroundTile::side), id});
        visit(places);
    }
}

std::uint32_t Ground::findTile(glm::ivec2 node)
{
    if (const auto known = m_tileIndices.find(GroundTile::keyOf(node)); known != m_tileIndices.end())
        return known->second;
    if (m_spans.size() > maxSpans)
        throw Error(Tr::tr("the walkable floor is too large for voxels so fine; use coarser ones, or hide the scenery "
                           "and build them again"));
    Tile& tile = m_tiles.emplace_back(Tile{GroundTile::cornerOf(node), {OpenSpanId(m_spans.size())}});
    Builder builder(*this, tile.corner);
    for (int index = 0; index < GroundTile::cells; ++index) {
        builder.addSpans(index);
        tile.first[index + 1] = OpenSpanId(m_spans.size());
    }
    markOpenFloor(tile);
    return m_tileIndices[GroundTile::keyOf(node)] = std::uint32_t(m_tiles.size() - 1);
}

void Ground::markOpenFloor(const Tile& tile)
{
    constexpr int side = GroundTile::side;
    m_isOpenFloor.resize(m_spans.size());
    const auto column = [&](int index) {
        return std::span(m_spans).subspan(tile.first[index], tile.first[index + 1] - tile.first[index]);
    };
    for (int z = 1; z < side - 1; ++z) {
        for (int x = 1; x < side - 1; ++x) {
            const int index = x + z * side;
            const auto isAlike = [&](int offset) { return std::ranges::equal(column(index), column(index + offset)); };
            if (isInside(tile.corner + glm::ivec2(x, z), 1) &&
                std::ranges::all_of(std::array{-1, 1, -side, side}, isAlike))
                for (OpenSpanId id = tile.first[index]; id < tile.first[index + 1]; ++id)
                    m_isOpenFloor[id] = m_spans[id].ceiling + m_height >= m_spans[id].floor + walkableClimb();
        }
    }
}

} // namespace daub
