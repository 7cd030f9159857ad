#include "core/paint/derived/path_curve.h"

#include "core/base/parallel.h"

namespace daub {

namespace {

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

/// The triangles that lie near the ground across the path at one point of it.
std::set<TriangleId> trianglesAcross(const Level& level, const CurvePoint& point, const Visibility& visibility)
{
    constexpr double mostSteps = 16;
    const int steps = int(std::ceil(std::min(point.halfWidth / stepFor(2 * point.halfWidth), mostSteps)));
    const double step = point.halfWidth / steps;
    std::set<TriangleId> triangles;
    for (const int side : {-1, 1}) {
        glm::dvec3 place = point.position;
        for (int count = 0; count <= steps; ++count, place += point.left() * (side * step)) {
            // What lies far below the rim of a bridge is not its ground.
            if (const std::optional<glm::dvec3> ground = groundAt(level, place, point.up, visibility);
                ground && glm::distance(*ground, place) < pathStepMetres + 2 * step)
                place = *ground;
            for (const TriangleId id : level.rays().trianglesNear(place, std::max(step, stepFor(2 * point.halfWidth))))
                triangles.insert(id);
        }
    }
    return triangles;
}

/// Whether it is no more than the side of a kerb or a step.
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

std::optional<glm::dvec3> groundAt(const Level& level, glm::dvec3 point, glm::dvec3 up, const Visibility& visibility)
{
    const RayScene& rays = level.rays();
    const Ray rising{point + up * pathStepMetres, up};
    const std::optional<SurfacePoint> below = rays.pick({rising.origin, -up}, visibility);
    const double drop = below ? glm::dot(point - below->position, up) : 1e12;
    if (drop > pathStepMetres) {
        // It may be inside a hill.
        constexpr double skinMetres = 0.002;
        if (const double rise = rays.freeDistance(rising, drop, visibility); rise < drop * 0.999)
            if (const auto above = rays.pick({rising.at(rise + skinMetres), -up}, visibility);
                above && glm::distance(above->position, rising.at(rise)) < skinMetres)
                return above->position;
    }
    return below ? std::optional(below->position) : std::nullopt;
}

glm::dvec3 pathUp(glm::dvec3 normal)
{
    return normal.y > 0.5 ? glm::dvec3(0, 1, 0) : normal;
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
        double height = 0;
        for (int step = curve.empty() ? 0 : 1; steps > 0 && step <= steps; ++step) {
            const double share = double(step) / steps;
            const glm::dvec3 up = unitOr(glm::mix(pathUp(from.normal), pathUp(to.normal), share), from.normal);
            const glm::dvec3 free = glm::mix(from.position, to.position, glm::smoothstep(0.0, 1.0, share)) +
                                    (start * (1 - share) - end * share) * (share * (1 - share));
            const glm::dvec3 guess = step == steps ? free : free + up * height;
            const glm::dvec3 ground = groundAt(level, guess, up, visibility).value_or(guess);
            height = glm::dot(ground - free, up);
            curve.push_back({ground,
                             up,
                             {},
                             glm::mix(from.widthMetres, to.widthMetres, glm::smoothstep(0.0, 1.0, share)) / 2,
                             std::size_t(leg)});
        }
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
    std::vector<std::set<FaceId>> found(curve.size());
    parallelFor(curve.size(), progress, [&](std::size_t index) {
        // The ends are round, and reach beyond the curve.
        const CurvePoint& point = curve[index];
        const double beyond = index == 0 ? -1 : index + 1 == curve.size() ? 1 : 0;
        const int sections = beyond == 0 ? 0 : int(std::ceil(point.halfWidth / stepFor(2 * point.halfWidth)));
        CurvePoint section = point;
        for (int count = 0; count <= sections; ++count) {
            for (const TriangleId id : trianglesAcross(level, section, visibility)) {
                const std::optional<FaceId> face = level.faceOf(id);
                const double facing = glm::dot(unitOr(areaVector(level.corners(id)), {}), point.up);
                if (face && visibility.shows(id.surface) &&
                    ((level.material(id.surface).doubleSided ? std::abs(facing) : facing) > steepestCosine ||
                     (facing > -steepestCosine && isLow(level, *face, point.up))))
                    found[index].insert(*face);
            }
            section.position += point.forward * (beyond * stepFor(2 * point.halfWidth));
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
