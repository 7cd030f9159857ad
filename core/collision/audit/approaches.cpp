#include "core/collision/audit/approaches.h"

namespace daub {
namespace {

std::vector<glm::dvec3> feetOnTrail(std::optional<Reach>& reach, glm::dvec3 goal)
{
    std::vector<glm::dvec3> feet;
    if (const std::optional<Place> end = reach ? reach->placeOver(goal) : std::nullopt)
        for (const Place place : reach->trailTo(*end))
            feet.push_back(reach->ground().footOf(place));
    return feet;
}

} // namespace

std::vector<glm::dvec3> Approach::trailTo(glm::dvec3 goal, const Progress& progress)
{
    if (!m_everywhere) {
        const Box2 area = areaBackFrom(goal, progress);
        if (area.isEmpty())
            return {};
        std::optional<Reach> nearby = explore(withinFlightOf(area), progress.part(0, 0.2));
        if (std::vector<glm::dvec3> trail = feetOnTrail(nearby, goal); !trail.empty())
            return trail;
        m_everywhere = explore({{}, m_ground.heightfield().size() + 1}, progress.part(0.2, 1));
    }
    return feetOnTrail(m_everywhere, goal);
}

std::optional<Reach> Approach::explore(const Rect& nodes, const Progress& progress)
{
    Ground ground = m_ground.forPlayer(m_ground.player());
    std::vector<Place> starts;
    m_real.ground().forEachTile([&](std::span<const Place> places) {
        if (Rect{places.front().node, places.back().node + 1}.clippedTo(nodes).isEmpty())
            return;
        for (const Place place : places) {
            const glm::dvec3 foot = m_real.ground().footOf(place);
            if (!m_real.contains(place))
                continue;
            if (const Place own = ground.placeAt(ground.nodeNear(foot), foot.y);
                std::abs(ground.span(own).foot - foot.y) <= 1)
                starts.push_back(own);
        }
    });
    if (starts.empty())
        return {};
    Reach reach(std::move(ground), starts, nodes);
    reach.explore(progress);
    return reach;
}

Rect Approach::withinFlightOf(const Box2& area) const
{
    return Rect{area.min, area.max + 1.0}.grown(int(longestFlight(m_ground) + 2 * m_real.ground().radius()) + 2);
}

bool Approach::isReallyReached(Place place)
{
    const glm::dvec3 foot = m_ground.footOf(place);
    const Place real = m_real.ground().placeAt(m_real.ground().nodeNear(foot), foot.y);
    return m_real.contains(real) && std::abs(m_real.ground().span(real).foot - foot.y) <= 1;
}

Box2 Approach::areaBackFrom(glm::dvec3 goal, const Progress& progress)
{
    /// A place that the player may stand on, or else fly over, on the way to a floor at `landing`.
    struct Visit {
        Place place;
        int landing = 0;
        int flown = 0; ///< How many nodes lie between here and that floor.
    };
    std::queue<Visit> front;
    std::unordered_map<std::uint64_t, int> leastFlown; // By the span and the landing.
    const auto include = [&](Visit visit) {
        visit.landing &= -4; // Rounding down is generous, and lets flights to a slope share their visits.
        const auto [entry, isNew] =
            leastFlown.try_emplace(std::uint64_t(visit.place.span) << 32 | std::uint32_t(visit.landing), visit.flown);
        if ((isNew || visit.flown < entry->second) && m_ground.isInside(visit.place.node, 0))
            front.push(visit);
        entry->second = std::min(entry->second, visit.flown);
    };
    for (const Place place : m_ground.placesAround(goal, std::max(m_ground.radius(), 0.75)))
        if (const int floor = m_ground.span(place).floor; std::abs(floor - goal.y) <= std::max(m_ground.step(), 1.0))
            include({place, floor});

    const double longest =
        2 * longestFlight(m_ground); // A diagonal flight takes two moves for each node of its length.
    Box2 area;
    for (; !front.empty(); front.pop()) {
        progress.throwIfCancelled();
        const auto [place, landing, flown] = front.front();
        area.add(place.node);
        constexpr std::size_t mostVisits = 1 << 21; // Beyond that, searching everywhere is quicker.
        if ((flown == 0 && isReallyReached(place)) || leastFlown.size() > mostVisits)
            return area;
        const OpenSpan here = m_ground.span(place);
        for (const glm::ivec2& way : groundWays) {
            const OpenSpanId end = m_ground.spansAt(place.node + way).second;
            for (Place from = m_ground.placeAt(place.node + way, here.foot);
                 from.span < end && m_ground.span(from).foot <= here.ceiling; ++from.span) {
                const OpenSpan there = m_ground.span(from);
                if (!there.isBottomless() && there.floor >= landing - m_ground.walkableClimb() &&
                    (there.floor >= landing || m_ground.hasFooting(from)))
                    include({from, there.floor});
                else if (flown < longest && there.ceiling >= landing - m_ground.walkableClimb() - m_ground.radius())
                    include({from, landing, flown + 1});
            }
        }
    }
    return {};
}

} // namespace daub
