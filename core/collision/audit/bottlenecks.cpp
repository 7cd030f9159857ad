#include "core/collision/audit/bottlenecks.h"

#include "core/collision/audit/approaches.h"
#include "core/collision/audit/barriers.h"
#include "core/collision/repair/ramps.h"
#include "core/collision/repair/repairs.h"

#include <algorithm>
#include <map>

namespace daub {

namespace {

/// A capsule's size, in whole voxels.
struct Build {
    int width = 1;
    int height = 1;

    auto operator<=>(const Build&) const = default;
};

/// The largest capsule that gets to a goal, and the next larger size, which does not.
struct Squeeze {
    Build passes;
    Build stops;
};

using Trail = std::vector<glm::dvec3>;

class Search {
public:
    Search(Reach& reach, const std::vector<MissedGoal>& goals, Progress progress)
        : m_reach(reach), m_ground(reach.ground()), m_goals(goals), m_progress(std::move(progress)),
          m_full{voxelsFor(2 * m_ground.player().body.radius), voxelsFor(2 * m_ground.player().body.halfHeight())}
    {
    }

    std::optional<Obstacle> obstacleOf(std::size_t goal)
    {
        const std::optional<Squeeze> squeeze = squeezeFor(goal);
        if (!squeeze)
            return {};
        const bool isLow = squeeze->passes.height != squeeze->stops.height;
        const int Build::* measure = isLow ? &Build::height : &Build::width;
        const Trail pinch = pinchOf(*squeeze, goal);
        return Obstacle{{.cause = isLow ? Finding::Cause::TooLow : Finding::Cause::TooNarrow,
                         .position = m_ground.heightfield().toWorld(pinch[(pinch.size() - 1) / 2]),
                         .size = squeeze->passes.*measure * m_ground.heightfield().voxelMetres(),
                         .repair = tunnelAlong(m_ground, pinch)},
                        double(m_full.*measure) / squeeze->passes.*measure};
    }

private:
    /// Finds the largest capsule that gets to a goal. Given a narrow route and a low one, it takes the closer fit.
    std::optional<Squeeze> squeezeFor(std::size_t goal)
    {
        const int lowest = m_full.width;
        if (!passes({1, lowest}, goal))
            return {};
        const auto narrow = largest({1, m_full.height}, &Build::width, goal);
        const auto low = largest({m_full.width, lowest}, &Build::height, goal);
        if (narrow && low)
            return double(narrow->passes.width) / m_full.width >= double(low->passes.height) / m_full.height ? narrow
                                                                                                             : low;
        return narrow ? narrow : low ? low : largest({1, lowest}, &Build::width, goal);
    }

    /// The last stretch of the smaller capsule's trail that the larger capsule does not get through.
    Trail pinchOf(const Squeeze& squeeze, std::size_t goal)
    {
        const Trail& trail = trailOf(squeeze.passes, goal);
        Box2 area;
        for (const glm::dvec3& foot : trail)
            area.add({foot.x, foot.z});
        Approach& approach = approachOf(squeeze.stops);
        std::optional<Reach> larger = approach.explore(approach.withinFlightOf(area), m_progress.takeShare(0.15));
        if (!larger)
            return {trail.front()};
        Ground& ground = larger->ground();
        const auto roomAt = [&](glm::dvec3 point) {
            std::vector<Place> places = ground.placesAround(point, 2);
            std::erase_if(places, [&](Place place) {
                return std::abs(ground.span(place).foot - point.y) > std::max(ground.step(), 1.0);
            });
            return places;
        };
        const auto isReached = [&](Place place) { return larger->contains(place); };
        std::size_t first = trail.size() - 1;
        while (first > 0 && std::ranges::none_of(roomAt(trail[first]), isReached))
            --first;
        std::size_t last = std::min(first + 1, trail.size() - 1);
        while (last + 1 < trail.size() && roomAt(trail[last]).empty())
            ++last;
        return {trail.begin() + std::ptrdiff_t(first), trail.begin() + std::ptrdiff_t(last + 1)};
    }
    int voxelsFor(double metres) const
    {
        return std::max(int(std::ceil(metres / m_ground.heightfield().voxelMetres() - 2e-4)), 1);
    }
    bool passes(Build build, std::size_t goal) { return build != m_full && !trailOf(build, goal).empty(); }

    /// Binary-searches the largest width or height at which `build` gets to the goal. None if it fails as it is.
    std::optional<Squeeze> largest(Build build, int Build::* measure, std::size_t goal)
    {
        if (!passes(build, goal))
            return {};
        Squeeze squeeze{build, build};
        squeeze.stops.*measure = m_full.*measure;
        while (squeeze.stops.*measure - squeeze.passes.*measure > 1) {
            build.*measure = (squeeze.passes.*measure + squeeze.stops.*measure) / 2;
            (passes(build, goal) ? squeeze.passes : squeeze.stops) = build;
        }
        return squeeze;
    }

    /// The trail to a goal for a capsule of this size, cached. It is empty if the goal is not reached.
    const Trail& trailOf(Build build, std::size_t goal)
    {
        const auto [entry, isNew] = m_trails.try_emplace({build, goal});
        if (isNew)
            entry->second = approachOf(build).trailTo(m_goals[goal].position, m_progress.takeShare(0.15));
        return entry->second;
    }

    Approach& approachOf(Build build)
    {
        const double metres = m_ground.heightfield().voxelMetres();
        Player player = m_ground.player();
        player.body = {std::min(build.width * metres / 2, player.body.radius),
                       std::min(build.height * metres, player.body.height)};
        // A thinner capsule climbs steeper slopes, which would then be misreported as narrow places.
        if (build.width < m_full.width)
            player.slopeDegrees = glm::degrees(std::atan(m_ground.steepestWalked()));
        return m_approaches.try_emplace(build, m_reach, player).first->second;
    }

    Reach& m_reach;
    const Ground& m_ground;
    const std::vector<MissedGoal>& m_goals;
    Progress m_progress;
    Build m_full;
    std::map<Build, Approach> m_approaches;
    std::map<std::pair<Build, std::size_t>, Trail> m_trails;
};

} // namespace

std::vector<Finding> findBottlenecks(Reach& reach, const std::vector<MissedGoal>& goals, const Progress& progress)
{
    if (goals.empty())
        return {};
    const Ground& ground = reach.ground();
    std::vector<glm::dvec3> positions;
    std::ranges::transform(goals, std::back_inserter(positions), &MissedGoal::position);
    const std::vector<std::optional<Obstacle>> barriers = findBarriers(reach, positions, progress.part(0, 0.2));
    Search search(reach, goals, progress.part(0.2, 1));
    std::vector<Finding> findings;
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        progress.throwIfCancelled();
        std::optional<Obstacle> least = search.obstacleOf(goal);
        if (barriers[goal] && (!least || barriers[goal]->strain < least->strain))
            least = barriers[goal];
        const Finding finding =
            least ? least->finding
                  : Finding{.cause = Finding::Cause::NoRoute,
                            .position = ground.heightfield().toWorld(ground.footOf(reach.nearestTo(positions[goal]))),
                            .repair = rampTo(reach, positions[goal])};
        auto known = std::ranges::find_if(findings, [&](const Finding& other) {
            return other.cause == finding.cause &&
                   glm::distance(other.position, finding.position) <= 4 * ground.player().body.radius;
        });
        if (known == findings.end())
            known = findings.insert(known, finding);
        known->goals.push_back(goals[goal].index);
    }
    return findings;
}

} // namespace daub
