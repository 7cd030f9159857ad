#include "core/collision/player/reach.h"

#include <algorithm>
#include <map>

namespace daub {

namespace {

/// Joins the columns of one tile, which are given as (x, height, z), into rectangles.
void addPatches(std::vector<glm::ivec3>& cells, std::vector<WalkableFloor::Patch>& patches)
{
    std::ranges::stable_sort(cells, {}, [](glm::ivec3 cell) { return cell.y; });
    std::map<std::array<int, 4>, std::size_t> openAt; // By height, sides and next row.
    for (auto cell = cells.begin(); cell != cells.end();) {
        const glm::ivec3 first = *cell;
        glm::ivec3 next = first;
        for (; cell != cells.end() && *cell == next; ++cell)
            ++next.x;
        const auto above = openAt.extract({first.y, first.x, next.x, first.z});
        if (above)
            ++patches[above.mapped()].columns.max.y;
        else
            patches.push_back({{{first.x, first.z}, {next.x, first.z + 1}}, first.y});
        openAt[{first.y, first.x, next.x, first.z + 1}] = above ? above.mapped() : patches.size() - 1;
    }
}

} // namespace

Reach::Reach(Ground ground, Place start) : m_ground(std::move(ground)), m_start(start)
{
    arrive(start, start, false);
}

Reach::Reach(Ground ground, std::span<const Place> starts, const Rect& nodes)
    : m_ground(std::move(ground)), m_start(starts.front()), m_nodes(nodes)
{
    for (const Place start : starts)
        arrive(start, start, false);
}

void Reach::forEachStop(const decltype(Watchers::onStop)& onStop)
{
    m_ground.forEachTile([&](std::span<const Place> places) {
        for (const Place from : places) {
            if (!contains(from) || m_ground.isOnOpenFloor(from))
                continue;
            for (const glm::ivec2& way : groundWays)
                if (const Move move = m_ground.move(from, way);
                    move.result == Move::Result::Blocked || m_ground.isDrop(from, move))
                    onStop(from, way, move);
        }
    });
}

void Reach::explore(const Progress& progress, const Watchers& watchers)
{
    const glm::dvec2 size = m_ground.heightfield().size();
    for (std::size_t done = 0; !m_front.empty() || !m_jumpsToTry.empty(); ++done) {
        if (done % 1024 == 0) {
            // The total is not known, so progress assumes one storey over the whole grid.
            progress.report(1 - std::exp(-2.0 * double(done) / (size.x * size.y + 1)));
            if (watchers.isEnough && watchers.isEnough())
                return;
        }
        const bool jumps = m_front.empty();
        std::queue<Place>& queue = jumps ? m_jumpsToTry : m_front;
        const Place from = queue.front();
        queue.pop();
        m_hasJumped |= jumps;
        jumps ? flyFrom(from, Takeoff::Jump, watchers) : walkFrom(from, watchers);
    }
    progress.report(1);
}

void Reach::walkFrom(Place from, const Watchers& watchers)
{
    if (m_ground.isOnOpenFloor(from)) {
        for (const glm::ivec2& way : groundWays)
            if (const Place to = m_ground.besideOnOpenFloor(from, way); !contains(to))
                arrive(from, to, false);
        return;
    }
    bool mayTakeOff = false;
    for (const glm::ivec2& way : groundWays) {
        const Move move = m_ground.move(from, way);
        if (move.result == Move::Result::Stands && !contains(move.to))
            arrive(from, move.to, false);
        if (watchers.onExit && move.leaves()) {
            const int floor = m_ground.span(from).floor;
            watchers.onExit({move, way, floor, floor + m_ground.walkableClimb(), m_hasJumped});
        }
        if (watchers.onStop && (move.result == Move::Result::Blocked || m_ground.isDrop(from, move)))
            watchers.onStop(from, way, move);
        mayTakeOff = mayTakeOff || invitesTakeoff(m_ground, from, move);
    }
    if (mayTakeOff)
        flyFrom(from, Takeoff::Leap, watchers);
    if (mayTakeOff && m_ground.lift() > 0)
        m_jumpsToTry.push(from);
}

void Reach::flyFrom(Place from, Takeoff takeoff, const Watchers& watchers)
{
    forEachFlightMove(m_ground, from, takeoff, [&](const FlightMove& flight) {
        const auto& [over, move, height] = flight;
        if (move.result == Move::Result::Stands && !contains(move.to))
            arrive(from, move.to, true);
        const OpenSpan last = m_ground.span(over);
        // Ground that merely slopes away under a flight has no edge to report.
        const bool isEdge =
            move.result == Move::Result::WalksOut || m_ground.isOverVoid(m_ground.span(move.to), last.foot);
        if (watchers.onExit && move.leaves() && isEdge && !m_ground.isOverVoid(last, height))
            watchers.onExit({move, move.to.node - over.node, last.floor, height + m_ground.step(), m_hasJumped});
    });
}

std::optional<Place> Reach::placeOver(glm::dvec3 goal)
{
    std::vector<Place> places = m_ground.placesAround(goal, std::max(m_ground.radius(), 0.75));
    std::erase_if(places, [&](Place place) {
        return !contains(place) || std::abs(m_ground.span(place).floor - goal.y) > std::max(m_ground.step(), 1.0);
    });
    if (places.empty())
        return {};
    return std::ranges::min(places, {}, [&](Place place) {
        return std::pair(needsJump(place), glm::distance(m_ground.footOf(place), goal));
    });
}

Place Reach::nearestTo(glm::dvec3 point) const
{
    return nearestTo(point, [](Place) { return true; }).value_or(m_start);
}

std::optional<Place> Reach::nearestTo(glm::dvec3 point, const std::function<bool(Place)>& suits) const
{
    std::optional<Place> nearest;
    double shortest = std::numeric_limits<double>::infinity();
    m_ground.forEachTile([&](std::span<const Place> places) {
        for (const Place place : places) {
            if (const double distance = glm::distance(m_ground.footOf(place), point);
                distance < shortest && contains(place) && suits(place)) {
                nearest = place;
                shortest = distance;
            }
        }
    });
    return nearest;
}

int Reach::highestFloorAround(glm::ivec2 node)
{
    const auto highestIn = [&](glm::ivec2 corner) {
        const auto [entry, isNew] = m_highestFloors.try_emplace(GroundTile::keyOf(corner), 0);
        for (auto [id, end] = m_ground.knownSpansOfTile(corner); isNew && id < end; ++id)
            if (const Place place{{}, id}; contains(place))
                entry->second = std::max(entry->second, m_ground.span(place).floor);
        return entry->second;
    };
    const int range = int(std::ceil(longestFlight(m_ground) + m_ground.radius())) + 2;
    const glm::ivec2 first = GroundTile::cornerOf(node - range);
    int highest = 0;
    for (glm::ivec2 corner = first; corner.y <= node.y + range; corner.y += GroundTile::side)
        for (corner.x = first.x; corner.x <= node.x + range; corner.x += GroundTile::side)
            highest = std::max(highest, highestIn(corner));
    return highest;
}

std::vector<Place> Reach::trailTo(Place end) const
{
    std::vector<Place> trail{end};
    while (m_arrivals[trail.back().span].from != trail.back().span) {
        const Arrival arrival = m_arrivals[trail.back().span];
        trail.push_back({trail.back().node - glm::ivec2(arrival.way), arrival.from});
    }
    std::ranges::reverse(trail);
    return trail;
}

std::vector<glm::dvec3> Reach::routeTo(Place end)
{
    const std::vector<Place> trail = trailTo(end);
    std::vector<glm::dvec3> route{m_ground.footOf(m_start)};
    for (auto first = trail.begin();;) {
        const auto landing =
            std::find_if(first + 1, trail.end(), [&](Place place) { return m_arrivals[place.span].isFlown; });
        addWalk({first, landing}, route);
        if (landing == trail.end())
            return route;
        constexpr int arcParts = 8;
        const glm::dvec3 from = route.back();
        const glm::dvec3 to = m_ground.footOf(*landing);
        const double bulge = std::min(glm::distance(from, to) / 3, m_ground.walkableClimb());
        for (int part = 1; part <= arcParts; ++part) {
            const double share = double(part) / arcParts;
            route.push_back(glm::mix(from, to, share) + glm::dvec3(0, 4 * share * (1 - share) * bulge, 0));
        }
        first = landing;
    }
}

void Reach::addWalk(std::span<const Place> trail, std::vector<glm::dvec3>& route)
{
    for (std::size_t from = 0; from + 1 < trail.size();) {
        std::size_t span = trail.size() - 1 - from;
        std::vector<glm::dvec3> line = straightLine(trail[from], trail.back());
        while (line.empty()) {
            span = span * 7 / 8;
            line = straightLine(trail[from], trail[from + span]);
        }
        route.insert(route.end(), line.begin(), line.end());
        from += span;
    }
}

WalkableFloor Reach::floor()
{
    Heightfield& heightfield = m_ground.heightfield();
    WalkableFloor floor{.worldFromGround = heightfield.worldFromGround()};
    std::vector<glm::ivec3> cells;
    m_ground.forEachTile([&](std::span<const Place> places) {
        cells.clear();
        for (const Place place : places) {
            if (!contains(place) || (m_arrivals[place.span].isFlown && !m_ground.hasFooting(place)))
                continue;
            // Just beyond an edge the capsule is still supported, but has no floor under its axis.
            const glm::dvec3 foot = m_ground.footOf(place);
            if (const std::optional<int> top = heightfield.drop(foot).floor;
                top && foot.y - *top <= m_ground.step() + m_ground.radius())
                cells.emplace_back(place.node.x, *top, place.node.y);
        }
        floor.squareMetres += double(cells.size()) * heightfield.voxelMetres() * heightfield.voxelMetres();
        addPatches(cells, floor.patches);
    });
    return floor;
}

void Reach::arrive(Place from, Place to, bool isFlown)
{
    if (Rect{to.node, to.node + 1}.clippedTo(m_nodes).isEmpty())
        return;
    if (to.span >= m_arrivals.size())
        m_arrivals.resize(to.span + GroundTile::cells);
    m_arrivals[to.span] = {from.span, to.node - from.node, true, isFlown, m_hasJumped};
    m_front.push(to);
}

std::vector<glm::dvec3> Reach::straightLine(Place from, Place to)
{
    const glm::ivec2 offset = to.node - from.node;
    const glm::dvec2 length = glm::abs(offset);
    const int moves = int(length.x + length.y);
    const int movesPerPoint = std::max(int(m_ground.radius()), 1);
    std::vector<glm::dvec3> points;
    Place place = from;
    for (int done = 1; done <= moves; ++done) {
        const glm::dvec2 gone = glm::abs(place.node - from.node);
        const int axis = (gone.x + 0.5) * length.y < (gone.y + 0.5) * length.x ? 0 : 1;
        glm::ivec2 way(0);
        way[axis] = glm::sign(offset[axis]);
        const Move move = m_ground.move(place, way);
        if (move.result != Move::Result::Stands)
            return {};
        place = move.to;
        if (done % movesPerPoint == 0 || done == moves) {
            points.push_back(glm::mix(m_ground.footOf(from), m_ground.footOf(to), double(done) / moves));
            points.back().y = m_ground.span(place).foot;
        }
    }
    return place == to ? points : std::vector<glm::dvec3>();
}

} // namespace daub
