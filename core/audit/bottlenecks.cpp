#include "core/audit/bottlenecks.h"

#include "core/audit/barriers.h"
#include "core/audit/ramps.h"
#include "core/audit/repairs.h"

#include <algorithm>
#include <map>

namespace daub {

namespace {

/// A capsule in whole voxels.
struct Build {
    int width = 1;
    int height = 1;

    auto operator<=>(const Build&) const = default;
};

/// The largest build that gets to a goal, and the next larger one, which does not.
struct Squeeze {
    Build passes;
    Build stops;
};

using Trail = std::vector<glm::dvec3>;

class Search {
public:
    Search(const Ground& ground, glm::dvec3 spawn, const std::vector<MissedGoal>& goals, Progress progress)
        : m_ground(ground), m_spawn(spawn), m_goals(goals), m_progress(std::move(progress)),
          m_full{voxelsFor(2 * ground.player().body.radius), voxelsFor(2 * ground.player().body.halfHeight())}
    {
    }

    std::optional<Hindrance> hindranceOf(std::size_t goal)
    {
        const std::optional<Squeeze> squeeze = squeezeFor(goal);
        if (!squeeze)
            return {};
        const bool isLow = squeeze->passes.height != squeeze->stops.height;
        const int Build::* measure = isLow ? &Build::height : &Build::width;
        const Trail pinch = pinchOf(*squeeze, goal);
        return Hindrance{{.cause = isLow ? Finding::Cause::TooLow : Finding::Cause::TooNarrow,
                          .position = m_ground.columns().toWorld(pinch[(pinch.size() - 1) / 2]),
                          .size = squeeze->passes.*measure * m_ground.columns().voxelMetres(),
                          .repair = tunnelAlong(m_ground, pinch)},
                         double(m_full.*measure) / squeeze->passes.*measure};
    }

private:
    /// Where there is both a narrow route and a low one, the one that the player is nearer to fitting wins.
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

    /// The last stretch of the trail that the larger build does not get through.
    Trail pinchOf(const Squeeze& squeeze, std::size_t goal)
    {
        const Trail& trail = trails(squeeze.passes)[goal];
        if (m_largerBuild != squeeze.stops) {
            m_larger.reset();
            m_larger = explore(squeeze.stops, false);
            m_largerBuild = squeeze.stops;
        }
        if (!m_larger)
            return {trail.front()};
        Ground& ground = m_larger->ground();
        const auto roomAt = [&](glm::dvec3 point) {
            std::vector<Place> places = ground.placesAround(point, 2);
            std::erase_if(places, [&](Place place) {
                return std::abs(ground.stance(place).foot - point.y) > std::max(ground.step(), 1.0);
            });
            return places;
        };
        const auto isReached = [&](Place place) { return m_larger->contains(place); };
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
        return std::max(int(std::ceil(metres / m_ground.columns().voxelMetres() - 2e-4)), 1);
    }
    bool passes(Build build, std::size_t goal) { return build != m_full && !trails(build)[goal].empty(); }

    /// Grows one measure of `build` for as long as it passes. None if it does not pass as it is.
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

    /// For each goal; empty where the build does not get there.
    const std::vector<Trail>& trails(Build build)
    {
        const auto [entry, isNew] = m_trails.try_emplace(build, m_goals.size());
        if (std::optional<Reach> reach = isNew ? explore(build, true) : std::nullopt)
            for (std::size_t goal = 0; goal < m_goals.size(); ++goal)
                if (const std::optional<Place> end = reach->placeOver(m_goals[goal].position))
                    for (const Place place : reach->trailTo(*end))
                        entry->second[goal].push_back(reach->ground().footOf(place));
        return entry->second;
    }

    std::optional<Reach> explore(Build build, bool stopsAtGoals)
    {
        const double metres = m_ground.columns().voxelMetres();
        Player player = m_ground.player();
        player.body = {std::min(build.width * metres / 2, player.body.radius),
                       std::min(build.height * metres, player.body.height)};
        // A thinner foot would climb steeper slopes, which would then pass for narrow.
        if (build.width < m_full.width)
            player.slopeDegrees = glm::degrees(std::atan(steepestWalked(m_ground)));
        Ground ground = m_ground.forPlayer(player);
        const std::optional<Place> start = ground.standAt(m_spawn);
        if (!start)
            return {};
        Reach reach(std::move(ground), *start);
        // Each try takes a share of what is left of the progress, since their number is not known.
        const Progress share = m_progress.part(0, 0.15);
        m_progress = m_progress.part(0.15, 1);
        reach.explore(share, {.isEnough = [&] {
                          return stopsAtGoals && std::ranges::all_of(m_goals, [&](const MissedGoal& goal) {
                                     return reach.placeOver(goal.position).has_value();
                                 });
                      }});
        return reach;
    }

    const Ground& m_ground;
    glm::dvec3 m_spawn;
    const std::vector<MissedGoal>& m_goals;
    Progress m_progress;
    Build m_full;
    std::map<Build, std::vector<Trail>> m_trails;
    std::optional<Build> m_largerBuild;
    std::optional<Reach> m_larger;
};

} // namespace

std::vector<Finding> findBottlenecks(const Reach& reach, glm::dvec3 spawn, const std::vector<MissedGoal>& goals,
                                     const Progress& progress)
{
    if (goals.empty())
        return {};
    const Ground& ground = reach.ground();
    std::vector<glm::dvec3> positions;
    std::ranges::transform(goals, std::back_inserter(positions), &MissedGoal::position);
    const std::vector<std::optional<Hindrance>> barriers =
        findBarriers(ground, reach.start(), positions, progress.part(0, 0.2));
    Search search(ground, spawn, goals, progress.part(0.2, 1));
    std::vector<Finding> findings;
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        progress.throwIfCancelled();
        std::optional<Hindrance> least = search.hindranceOf(goal);
        if (barriers[goal] && (!least || barriers[goal]->strain < least->strain))
            least = barriers[goal];
        const Finding finding =
            least ? least->finding
                  : Finding{.cause = Finding::Cause::NoRoute,
                            .position = ground.columns().toWorld(ground.footOf(reach.nearestTo(positions[goal]))),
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
