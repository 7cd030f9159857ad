#include "core/paint/canvas_frame.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace daub {

namespace {

/// Anticlockwise, by Andrew's monotone chain.
std::vector<glm::dvec2> convexHull(std::vector<glm::dvec2> points)
{
    std::ranges::sort(points, {}, [](glm::dvec2 point) { return std::pair(point.x, point.y); });
    std::vector<glm::dvec2> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const glm::dvec2& point : points) {
            while (hull.size() >= start + 2 && cross2(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

Box2 boundsAlong(const std::vector<glm::dvec2>& points, double radians)
{
    const glm::dvec2 direction(std::cos(radians), std::sin(radians));
    Box2 bounds;
    for (const glm::dvec2& point : points)
        bounds.add({glm::dot(direction, point), cross2(direction, point)});
    return bounds;
}

/// The turn, within 45 degrees of upright, that gives the tightest rectangle.
double tightestAngle(const std::vector<glm::dvec2>& hull)
{
    // A round outline has a great many edges, and any of them does about as well as the next.
    constexpr std::size_t mostTried = 512;
    const auto cost = [&](double radians) {
        // The perimeter settles ties: a right triangle's rectangle is as large on its hypotenuse as on its legs.
        const glm::dvec2 size = boundsAlong(hull, radians).size();
        return size.x * size.y * std::pow(size.x + size.y, 0.01);
    };
    double best = 0;
    double bestCost = cost(0);
    for (std::size_t i = 0; i < hull.size(); i += hull.size() / mostTried + 1) {
        const glm::dvec2 edge = hull[(i + 1) % hull.size()] - hull[i];
        const double radians = std::remainder(std::atan2(edge.y, edge.x), std::numbers::pi / 2);
        if (const double candidate = cost(radians); candidate < bestCost * (1 - 1e-7)) {
            best = radians;
            bestCost = candidate;
        }
    }
    return best;
}

} // namespace

std::optional<CanvasFrame> fitFrame(const Level& level, FaceId face, double texelsPerMetre)
{
    const Surface& surface = level.surface(face.surface);
    const glm::dvec3 largest = areaVector(surface.worldTriangle(level.largestTriangle(face)));
    const SurfaceAxes upright = uprightAxes(unitOr(largest, {0, 1, 0}));

    std::vector<glm::dvec2> points;
    for (const std::uint32_t triangle : level.triangles(face))
        for (const glm::dvec3& corner : surface.worldTriangle(triangle))
            points.emplace_back(glm::dot(corner, upright.right), glm::dot(corner, upright.up));
    const std::vector<glm::dvec2> hull = convexHull(std::move(points));
    const double angle = tightestAngle(hull);
    const Box2 metres = boundsAlong(hull, angle);

    const glm::dvec2 size = glm::max(glm::ceil(metres.size() * texelsPerMetre - 0.01), 1.0);
    if (size.x > maxCanvasSide || size.y > maxCanvasSide || metres.size().x <= 0 || metres.size().y <= 0)
        return {};
    const SurfaceAxes axes = turned(upright, angle);
    const glm::dvec2 density = size / metres.size();
    const glm::dmat2x4 rows(glm::dvec4(axes.right, -metres.min.x) * density.x,
                            glm::dvec4(-axes.up, metres.max.y) * density.y);
    return CanvasFrame{glm::transpose(rows) * surface.worldFromObject, size};
}

} // namespace daub
