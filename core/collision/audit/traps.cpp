#include "core/collision/audit/traps.h"

#include "core/collision/audit/clusters.h"
#include "core/collision/repair/repairs.h"

namespace daub {
namespace {

/// Finds the places that lead back to the start, by searching backwards from it.
class WaysBack {
public:
    WaysBack(Reach& reach, const Progress& progress) : m_reach(reach), m_progress(progress)
    {
        include(reach.start());
        spread();
        // Few places are left by now, so only their flights need to be listed.
        for (const Place from : stranded()) {
            progress.throwIfCancelled();
            for (const Takeoff takeoff : {Takeoff::Leap, Takeoff::Jump}) {
                forEachFlightMove(reach.ground(), from, takeoff, [&](const FlightMove& flight) {
                    if (flight.move.result == Move::Result::Stands && leadsBack(flight.move.to))
                        include(from);
                    else if (flight.move.result == Move::Result::Stands && !leadsBack(from))
                        m_takeoffsByLanding.emplace(flight.move.to.span, from);
                });
            }
        }
        spread();
    }

    bool leadsBack(Place place) const { return place.span < m_leadsBack.size() && m_leadsBack[place.span]; }

    std::vector<Place> stranded() const
    {
        std::vector<Place> found;
        m_reach.ground().forEachTile([&](std::span<const Place> places) {
            std::ranges::copy_if(places, std::back_inserter(found),
                                 [&](Place place) { return m_reach.contains(place) && !leadsBack(place); });
        });
        return found;
    }

private:
    void include(Place place)
    {
        if (leadsBack(place))
            return;
        m_leadsBack.resize(std::max<std::size_t>(m_leadsBack.size(), place.span + 1));
        m_leadsBack[place.span] = true;
        m_pending.push(place);
    }

    void spread()
    {
        Ground& ground = m_reach.ground();
        for (; !m_pending.empty(); m_pending.pop()) {
            m_progress.throwIfCancelled();
            const Place to = m_pending.front();
            for (const glm::ivec2& way : groundWays) {
                for (auto [id, end] = ground.spansAt(to.node - way); id < end; ++id) {
                    const Place from{to.node - way, id};
                    if (leadsBack(from) || !m_reach.contains(from))
                        continue;
                    if (const Move move = ground.move(from, way); move.result == Move::Result::Stands && move.to == to)
                        include(from);
                }
            }
            for (auto [entry, end] = m_takeoffsByLanding.equal_range(to.span); entry != end; ++entry)
                include(entry->second);
        }
    }

    Reach& m_reach;
    const Progress& m_progress;
    std::vector<bool> m_leadsBack; ///< Indexed by OpenSpanId.
    std::queue<Place> m_pending;
    std::unordered_multimap<OpenSpanId, Place> m_takeoffsByLanding;
};

} // namespace

std::vector<Finding> findTraps(Reach& reach, const Progress& progress)
{
    Ground& ground = reach.ground();
    const Heightfield& heightfield = ground.heightfield();
    const WaysBack ways(reach, progress);
    Clusters clusters(std::max({2 * ground.radius(), ground.step(), 2.0}));
    std::vector<Place> firstOfCell;
    for (const Place place : ways.stranded())
        if (ground.hasFooting(place) && clusters.add(ground.footOf(place)) == firstOfCell.size())
            firstOfCell.push_back(place);

    std::vector<Finding> findings;
    for (const Cluster& cluster : clusters.groups()) {
        const glm::dvec3 rim(ground.radius(), 0, ground.radius());
        const Box3 box{cluster.bounds.min - rim, cluster.bounds.max + rim};
        const ClusterCell middle = std::ranges::min(
            cluster.cells, {}, [&](const ClusterCell& cell) { return cell.bounds.distanceTo(cluster.anchor); });
        const std::vector<Place> trail = reach.trailTo(firstOfCell[middle.rank]);
        const auto entry = std::ranges::find_if_not(trail, [&](Place place) { return ways.leadsBack(place); });
        findings.push_back({.cause = Finding::Cause::Trap,
                            .position = heightfield.toWorld(cluster.anchor),
                            .size = std::max(box.size().x, box.size().z) * heightfield.voxelMetres(),
                            .bounds = transformBox(heightfield.worldFromGround(), box),
                            .needsJump = reach.needsJump(trail.back()),
                            .repair = stairsBetween(ground, *(entry - 1), trail.back())});
    }
    progress.report(1);
    return findings;
}

} // namespace daub
