#include "core/collision/audit/clusters.h"
#include "core/collision/audit/flaws.h"
#include "core/collision/edits/voxel_boxes.h"
#include "core/collision/repair/apertures.h"
#include "core/collision/voxels/cells.h"
#include "core/collision/voxels/outside.h"

namespace daub {
namespace {

/// The space that is open to the sky and the horizon, in coarse cells.
class Outdoors {
public:
    Outdoors(const Heightfield& heightfield, const Progress& progress)
        : m_heightfield(heightfield), m_level(levelFor(heightfield)), m_cells(findCells(progress))
    {
    }

    /// `point` is in ground space, and in the grid.
    bool contains(glm::dvec3 point) const
    {
        const glm::ivec3 cell = glm::ivec3(glm::floor(m_heightfield.toGrid(point))) >> m_level;
        return (m_cells.read(cell >> 2) & bitOf(cell)) != 0;
    }

private:
    static int levelFor(const Heightfield& heightfield)
    {
        constexpr double finestMetres = 0.2;
        return std::max(Cells(heightfield.voxels().voxels().gridSize(), 1 << 24).level,
                        int(std::round(std::log2(finestMetres / heightfield.voxelMetres()))));
    }

    BlockArray findCells(const Progress& progress) const
    {
        const VoxelOccupancy& voxels = m_heightfield.voxels().voxels();
        BlockMap solid;
        voxels.forEachSolidCube(voxels.allBlocks(), m_level, [&](glm::ivec3 cell) { solid[cell >> 2] |= bitOf(cell); });
        const int reach = int(std::ceil(std::ldexp(widestOpeningMetres / 2 / m_heightfield.voxelMetres(), -m_level)));
        const int margin = reach / blockSide + 2;
        return outsideOf(solid, {glm::ivec3(-margin), (voxels.allBlocks().max >> m_level) + 1 + margin}, reach,
                         progress);
    }

    const Heightfield& m_heightfield;
    int m_level; ///< A cell's side is 2^level voxels.
    BlockArray m_cells;
};

/// The area of the patches whose middles pass `test`, in square metres.
double floorAreaWhere(const Ground& ground, const WalkableFloor& floor, const std::function<bool(glm::dvec3)>& test)
{
    double columns = 0;
    for (const auto& [area, height] : floor.patches)
        if (const glm::dvec2 middle = area.box().centre(); test({middle.x, height + ground.height() / 2, middle.y}))
            columns += area.size().x * area.size().y;
    return columns * std::pow(ground.heightfield().voxelMetres(), 2);
}

/// A move that takes the ball outdoors.
struct Escape {
    Place from;
    Box3 mouth;            ///< Around the ball, where it passes the wall, the ceiling or the floor.
    glm::dvec3 upOrDown{}; ///< The way out, if it is not through a wall.
};

/// Flies a ball everywhere indoors, breadth first from the walkable floor.
class BallFlight {
public:
    BallFlight(const Ground& ground, const Outdoors& outdoors)
        : m_ball(ground.forPlayer({Capsule::sphere(std::min(flyCameraRadius, ground.player().body.radius))})),
          m_outdoors(outdoors), m_tallestWindow(ground.height())
    {
    }

    double radius() const { return m_ball.radius(); }

    std::vector<Escape> escapesFrom(const WalkableFloor& floor, const Progress& progress)
    {
        for (const auto& [area, height] : floor.patches) {
            const double foot = height + radius();
            if (const Place place = m_ball.placeAt(area.min, foot);
                m_ball.span(place).foot <= foot && !leadsOutdoors(place))
                arrive(place, place);
        }
        std::vector<Escape> escapes;
        for (; !m_front.empty(); m_front.pop()) {
            progress.throwIfCancelled();
            const Place from = m_front.front();
            const OpenSpan here = m_ball.span(from);
            for (const glm::ivec2& way : groundWays) {
                const OpenSpanId end = m_ball.spansAt(from.node + way).second;
                for (Place to = m_ball.placeAt(from.node + way, here.foot);
                     to.span < end && m_ball.span(to).foot <= here.ceiling; ++to.span) {
                    if (isReached(to))
                        continue;
                    if (leadsOutdoors(to))
                        escapes.push_back(escapeOf(from, to));
                    else
                        arrive(from, to);
                }
            }
        }
        return escapes;
    }

    /// The ball's centres on its last few metres to `escape`, and through it.
    std::vector<glm::dvec3> trailThrough(const Escape& escape) const
    {
        std::vector<glm::dvec3> trail;
        if (escape.upOrDown.y != 0) {
            for (int step = -int(2 * radius()); step <= 3 * radius(); ++step)
                trail.push_back(escape.mouth.centre() + escape.upOrDown * double(step));
            return trail;
        }
        trail = {escape.mouth.centre()};
        for (Place place = escape.from; double(trail.size()) < 20 * radius() && m_before[place.span] != place;
             place = *m_before[place.span])
            trail.push_back(
                m_ball.positionOf(place.node, (m_ball.span(place).foot + m_ball.span(place).ceiling) / 2 + radius()));
        return trail;
    }

private:
    static constexpr double flyCameraRadius = 0.2;

    bool isReached(Place place) const { return place.span < m_before.size() && m_before[place.span]; }

    void arrive(Place from, Place to)
    {
        m_before.resize(std::max<std::size_t>(m_before.size(), to.span + 1));
        m_before[to.span] = from;
        m_front.push(to);
    }

    bool leadsOutdoors(Place place) const
    {
        const OpenSpan span = m_ball.span(place);
        if (span.isBottomless() || std::isinf(span.ceiling))
            return true;
        // Outdoors there is at least twice this much headroom.
        const double stride = widestOpeningMetres / 2 / m_ball.heightfield().voxelMetres();
        for (int step = 1; span.foot + step * stride < span.ceiling; ++step)
            if (m_outdoors.contains(m_ball.positionOf(place.node, span.foot + step * stride)))
                return true;
        return false;
    }

    Escape escapeOf(Place from, Place to) const
    {
        const OpenSpan here = m_ball.span(from);
        const OpenSpan there = m_ball.span(to);
        double low = std::max(here.foot, there.foot) + radius();
        double high = std::min(here.ceiling, there.ceiling) + radius();
        const bool opensUp = there.ceiling > here.ceiling + 2 * radius();
        const bool opensDown = there.foot < here.foot - 2 * radius();
        glm::dvec3 upOrDown(0);
        if (opensUp != opensDown && high - low > m_tallestWindow) {
            upOrDown.y = opensUp ? 1 : -1;
            low = high = opensUp ? high : low;
        }
        return {from, Box3{m_ball.positionOf(to.node, low), m_ball.positionOf(to.node, high)}.grown(radius()),
                upOrDown};
    }

    Ground m_ball;
    const Outdoors& m_outdoors;
    double m_tallestWindow;                     ///< In voxels. The player would walk through a taller one.
    std::vector<std::optional<Place>> m_before; ///< The place that each was reached from, indexed by OpenSpanId.
    std::queue<Place> m_front;
};

} // namespace

std::vector<Finding> findOpenings(const Ground& ground, const WalkableFloor& floor, const std::vector<Finding>& known,
                                  const Progress& progress)
{
    Heightfield& heightfield = ground.heightfield();
    const auto isUnderSky = [&](glm::dvec3 point) {
        const std::span<const SolidSpan> solids = heightfield.solids({point.x, point.z});
        return solids.empty() || solids.back().top < point.y;
    };
    constexpr double largestSkylightSquareMetres = 6;
    if (floorAreaWhere(ground, floor, isUnderSky) > largestSkylightSquareMetres)
        return {};
    const double doorstepSquareMetres = std::ranges::any_of(known, &Finding::isExit) ? 2 : 0.2;
    const Outdoors outdoors(heightfield, progress.part(0, 0.3));
    const auto isOutdoors = [&](glm::dvec3 waist) {
        // On a balcony, the parapet keeps the outdoors above the player's waist.
        return outdoors.contains(waist) ||
               (isUnderSky(waist) && outdoors.contains(waist + glm::dvec3(0, 0.7 * ground.height(), 0)));
    };
    if (floorAreaWhere(ground, floor, isOutdoors) > doorstepSquareMetres)
        return {};

    BallFlight flight(ground, outdoors);
    Clusters clusters(std::max(2 * flight.radius(), 2.0));
    std::vector<Escape> byCell; // The first escape of each cell.
    std::vector<Box3> mouthsByCell;
    for (const Escape& escape : flight.escapesFrom(floor, progress)) {
        const std::size_t cell = clusters.add(escape.mouth.centre());
        if (cell == byCell.size()) {
            byCell.push_back(escape);
            mouthsByCell.emplace_back();
        }
        mouthsByCell[cell].add(escape.mouth);
    }

    std::vector<Finding> findings;
    for (const Cluster& cluster : clusters.groups()) {
        progress.throwIfCancelled();
        Box3 mouth;
        for (const ClusterCell& cell : cluster.cells)
            mouth.add(wholeVoxels(mouthsByCell[cell.rank]));
        const Escape& first = byCell[std::ranges::min(cluster.cells, {}, &ClusterCell::rank).rank];
        const Aperture aperture = apertureOn(heightfield, flight.trailThrough(first), mouth)
                                      .value_or(Aperture{mouth, {{heightfield.toFile(mouth), true}}});
        const Finding opening = flawIn(Finding::Cause::Opening, aperture.bounds, heightfield, aperture.plug);
        const auto isSameGap = [&](const Finding& other) {
            if (other.cause == Finding::Cause::Opening)
                return other.bounds.distanceTo(opening.position) == 0;
            return (other.isExit() || other.cause == Finding::Cause::WeakFloor) &&
                   other.bounds.grown(ground.player().body.radius).overlaps(opening.bounds);
        };
        if (std::ranges::none_of(known, isSameGap) && std::ranges::none_of(findings, isSameGap))
            findings.push_back(opening);
    }
    return findings;
}

} // namespace daub
