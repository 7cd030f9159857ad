#include "core/paint/rules/paths/path_curve.h"

#include "core/base/parallel.h"

#include <ranges>

namespace daub {

namespace {

/// A surface that is steeper than this counts as a wall.
constexpr double wallCosine = 0.5;

/// The velocity at `here` of a centripetal Catmull-Rom spline, which takes the root of its length for each leg, and so
/// makes no loop where points lie unevenly.
glm::dvec3 velocityAt(glm::dvec3 before, glm::dvec3 here, glm::dvec3 after)
{
    const double first = std::sqrt(glm::distance(before, here));
    const double second = std::sqrt(glm::distance(here, after));
    if (first == 0 || second == 0)
        return first + second == 0 ? glm::dvec3(0) : (after - before) / (first + second);
    return (here - before) / first + (after - here) / second - (after - before) / (first + second);
}

double stepFor(double widthMetres)
{
    return std::clamp(widthMetres / 4, 0.05, 0.25);
}

/// The ground under or over a leg of a curve, as it is followed from the first point.
struct Track {
    std::vector<double> heights; ///< The ground's height relative to each point.
    std::size_t unbroken = 0;    ///< How many points come before the first drop of more than a step.

    /// Whether the track reaches the last point without a drop.
    bool isWhole() const { return unbroken == heights.size() && std::abs(heights.back()) < pathStepMetres; }
};

Track trackAlong(const Level& level, const std::vector<CurvePoint>& leg, const Visibility& visibility)
{
    std::vector<double> heights;
    std::size_t unbroken = 0;
    // The height to search from. It does not drop with the ground, which may come back after a gap.
    double upper = 0;
    std::size_t gapStart = 0;
    for (const auto& [position, up, forward, halfWidth, number] : leg) {
        const std::optional<SurfacePoint> ground = groundAt(level, position + up * upper, up, visibility);
        const double height = ground ? glm::dot(ground->position - position, up) : upper;
        if (heights.empty() || height > upper - pathStepMetres) {
            // The path bridges a gap that is deeper than it is wide.
            const std::span gap = std::span(heights).subspan(gapStart);
            if (!gap.empty() &&
                height - std::ranges::min(gap) > glm::distance(leg[gapStart].position, position) - pathStepMetres)
                std::ranges::fill(gap, height);
            upper = height;
            gapStart = heights.size() + 1;
        }
        heights.push_back(height);
        if (ground && unbroken + 1 == heights.size() && gapStart == heights.size())
            ++unbroken;
    }
    return {std::move(heights), unbroken};
}

/// Lays a leg on the ground, tracked from both ends. One track may pass under a ledge that the other comes down from,
/// so the higher wins. But after a drop a track may have jumped onto a tree, so there an unbroken track wins.
void drape(const Level& level, std::vector<CurvePoint>& leg, const Visibility& visibility)
{
    const Track onwards = trackAlong(level, leg, visibility);
    const Track back = trackAlong(level, {leg.rbegin(), leg.rend()}, visibility);
    for (std::size_t index = 0; index < leg.size(); ++index) {
        const std::size_t fromEnd = leg.size() - 1 - index;
        double height = std::max(onwards.heights[index], back.heights[fromEnd]);
        if (index == 0 || (fromEnd >= back.unbroken && onwards.isWhole()))
            height = onwards.heights[index];
        else if (fromEnd == 0 || (index >= onwards.unbroken && back.isWhole()))
            height = back.heights[fromEnd];
        leg[index].position += leg[index].up * height;
    }
}

/// What lies across a path at one point of it.
struct CrossSection {
    std::set<TriangleId> nearby;                 ///< The triangles near the ground.
    std::set<std::pair<SurfaceId, bool>> ground; ///< Each surface, and whether the path is on its back.

    void add(const Level& level, const CurvePoint& point, const Visibility& visibility)
    {
        constexpr double mostSteps = 16;
        const int steps = int(std::ceil(std::min(point.halfWidth / stepFor(2 * point.halfWidth), mostSteps)));
        const double step = point.halfWidth / steps;
        for (const int side : {-1, 1}) {
            glm::dvec3 place = point.position;
            for (int count = 0; count <= steps; ++count, place += point.left() * (side * step)) {
                // What lies far below the rim of a bridge is not its ground.
                if (const auto found = groundAt(level, place, point.up, visibility);
                    found && glm::distance(found->position, place) < pathStepMetres + 2 * step) {
                    place = found->position;
                    ground.emplace(found->triangle.surface, found->onBack);
                }
                for (const TriangleId id :
                     level.rays().trianglesNear(place, std::max(step, stepFor(2 * point.halfWidth))))
                    nearby.insert(id);
            }
        }
    }
};

/// Whether the face is as low as the side of a kerb or a step.
bool isLow(const Level& level, FaceId face, glm::dvec3 up)
{
    Box<1> heights;
    return std::ranges::all_of(level.triangles(face), [&](std::uint32_t triangle) {
        for (const glm::dvec3& corner : level.corners({face.surface, triangle}))
            heights.add(Box<1>::Point(glm::dot(corner, up)));
        return heights.size().x <= pathStepMetres;
    });
}

} // namespace

std::optional<SurfacePoint> groundAt(const Level& level, glm::dvec3 point, glm::dvec3 up, const Visibility& visibility)
{
    const RayScene& rays = level.rays();
    const Ray rising{point + up * pathStepMetres, up};
    const auto dropTo = [&](const std::optional<SurfacePoint>& hit) {
        return hit ? glm::dot(point - hit->position, up) : 1e12;
    };
    std::optional<SurfacePoint> below = rays.pick({rising.origin, -up}, visibility);

    // A path does not climb a trunk or into a bush, if there is ground under that.
    constexpr double skinMetres = 0.002;
    for (auto next = below; dropTo(next) < pathStepMetres;
         next = rays.pick({next->position - up * skinMetres, -up}, visibility))
        if (!level.isInside(*next) && glm::dot(next->normal, up) > wallCosine)
            return next;
    // The point may be inside a hill.
    if (dropTo(below) > pathStepMetres)
        if (const auto above = rays.firstHit(rising, dropTo(below), visibility); above && level.isInside(*above))
            return SurfacePoint{above->triangle, above->position, -above->normal, !above->onBack};
    return below;
}

glm::dvec3 pathUp(glm::dvec3 normal)
{
    return normal.y > wallCosine ? glm::dvec3(0, 1, 0) : normal;
}

std::vector<CurvePoint> drapedCurve(const Level& level, const Path& path, const Visibility& visibility)
{
    const auto count = std::ssize(path.points);
    const auto at = [&](std::ptrdiff_t index) -> const PathPoint& {
        return path
            .points[path.formsLoop() ? (index + count) % count : std::clamp<std::ptrdiff_t>(index, 0, count - 1)];
    };
    std::vector<CurvePoint> curve;
    for (std::ptrdiff_t leg = 0; leg < std::ptrdiff_t(path.legCount()); ++leg) {
        const PathPoint& from = at(leg);
        const PathPoint& to = at(leg + 1);
        const double length = glm::distance(from.position, to.position);
        const glm::dvec3 start = velocityAt(at(leg - 1).position, from.position, to.position) * std::sqrt(length);
        const glm::dvec3 end = velocityAt(from.position, to.position, at(leg + 2).position) * std::sqrt(length);
        const int steps = int(std::ceil(length / stepFor(std::min(from.widthMetres, to.widthMetres))));
        std::vector<CurvePoint> points;
        for (int step = 0; steps > 0 && step <= steps; ++step) {
            const double share = double(step) / steps;
            const glm::dvec3 up = unitOr(glm::mix(pathUp(from.normal), pathUp(to.normal), share), from.normal);
            const glm::dvec3 free = glm::mix(from.position, to.position, glm::smoothstep(0.0, 1.0, share)) +
                                    (start * (1 - share) - end * share) * (share * (1 - share));
            points.push_back({free,
                              up,
                              {},
                              glm::mix(from.widthMetres, to.widthMetres, glm::smoothstep(0.0, 1.0, share)) / 2,
                              std::size_t(leg)});
        }
        drape(level, points, visibility);
        std::ranges::copy(points | std::views::drop(curve.empty() ? 0 : 1), std::back_inserter(curve));
    }
    for (std::size_t index = 0, last = curve.size() - 1; index < curve.size(); ++index) {
        const std::size_t before = index > 0 ? index - 1 : path.formsLoop() ? last - 1 : 0;
        const std::size_t after = index < last ? index + 1 : path.formsLoop() ? 1 : last;
        const glm::dvec3 way = curve[after].position - curve[before].position;
        const glm::dvec3 up = curve[index].up;
        curve[index].forward = unitOr(way - up * glm::dot(way, up), uprightAxes(up).right);
    }
    return curve;
}

std::map<FaceId, std::vector<std::size_t>> groundFaces(const Level& level, const std::vector<CurvePoint>& curve,
                                                       const Visibility& visibility, const Progress& progress)
{
    constexpr double steepestCosine = 0.3;
    std::vector<CrossSection> sections(curve.size());
    parallelFor(curve.size(), progress, [&](std::size_t index) {
        // The ends are round, and reach beyond the curve.
        CurvePoint point = curve[index];
        const double step = stepFor(2 * point.halfWidth);
        const double beyond = index == 0 ? -1 : index + 1 == curve.size() ? 1 : 0;
        for (int left = int(std::abs(beyond) * std::ceil(point.halfWidth / step)); left >= 0;
             --left, point.position += point.forward * (beyond * step))
            sections[index].add(level, point, visibility);
    });
    std::set<std::pair<SurfaceId, bool>> ground;
    for (const CrossSection& section : sections)
        ground.insert(section.ground.begin(), section.ground.end());

    std::vector<std::set<FaceId>> found(curve.size());
    parallelFor(curve.size(), progress, [&](std::size_t index) {
        for (const TriangleId id : sections[index].nearby) {
            const std::optional<FaceId> face = level.faceOf(id);
            for (const bool onBack : {false, true}) {
                const double facing =
                    glm::dot(unitOr(areaVector(level.corners(id)), {}), curve[index].up) * (onBack ? -1 : 1);
                if (face && ground.contains({id.surface, onBack}) &&
                    (facing > steepestCosine || (facing > -steepestCosine && isLow(level, *face, curve[index].up))))
                    found[index].insert(*face);
            }
        }
    });

    std::map<FaceId, std::vector<std::size_t>> faces;
    for (std::size_t step = 0; step + 1 < curve.size(); ++step) {
        std::set<FaceId> around;
        for (std::size_t index = std::max<std::size_t>(step, 1) - 1; index < std::min(step + 3, curve.size()); ++index)
            around.insert(found[index].begin(), found[index].end());
        for (const FaceId face : around)
            faces[face].push_back(step);
    }
    return faces;
}

} // namespace daub
