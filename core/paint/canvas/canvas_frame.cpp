#include "core/paint/canvas/canvas_frame.h"

#include "core/base/error.h"

#include <algorithm>
#include <cmath>

namespace daub {

namespace {

/// The convex hull, anticlockwise, by Andrew's monotone chain.
std::vector<glm::dvec2> convexHull(std::vector<glm::dvec2> points)
{
    std::ranges::sort(points, {}, [](glm::dvec2 point) { return std::pair(point.x, point.y); });
    points.erase(std::ranges::unique(points).begin(), points.end());
    std::vector<glm::dvec2> hull;
    hull.reserve(points.size() + 1);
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

/// The bounding box of `points`, in axes whose x is `direction`.
Box2 boundsAlong(const std::vector<glm::dvec2>& points, glm::dvec2 direction)
{
    Box2 bounds;
    for (const glm::dvec2& point : points)
        bounds.add({glm::dot(direction, point), cross2(direction, point)});
    return bounds;
}

/// The direction, within 45 degrees of +x, of a side of the tightest rectangle.
glm::dvec2 tightestDirection(const std::vector<glm::dvec2>& hull)
{
    // A round outline has a great many edges, and any of them does about as well as the next.
    constexpr std::size_t mostTried = 512;
    glm::dvec2 best(1, 0);
    glm::dvec2 bestSize = boundsAlong(hull, best).size();
    for (std::size_t i = 0; i < hull.size(); i += hull.size() / mostTried + 1) {
        const glm::dvec2 edge = hull[(i + 1) % hull.size()] - hull[i];
        const glm::dvec2 side = std::abs(edge.x) >= std::abs(edge.y) ? edge : glm::dvec2(edge.y, -edge.x);
        const glm::dvec2 direction = side / std::copysign(glm::length(side), side.x);
        const glm::dvec2 size = boundsAlong(hull, direction).size();
        const double areaRatio = size.x * size.y / (bestSize.x * bestSize.y);
        // The perimeter settles ties: a right triangle's rectangle is as large on its hypotenuse as on its legs.
        const double perimeterRatio = (size.x + size.y) / (bestSize.x + bestSize.y);
        if (areaRatio * (1 + (perimeterRatio - 1) / 100) < 1 - 1e-7)
            std::tie(best, bestSize) = std::tie(direction, size);
    }
    return best;
}

std::optional<CanvasFrame> tightestFrame(const Level& level, FaceId face, double texelsPerMetre)
{
    const Surface& surface = level.surface(face.surface);
    const glm::dvec3 largest = areaVector(surface.worldTriangle(level.largestTriangle(face)));
    const SurfaceAxes upright = uprightAxes(unitOr(largest, {0, 1, 0}));

    std::vector<glm::dvec2> points;
    points.reserve(3 * level.triangles(face).size());
    for (const std::uint32_t triangle : level.triangles(face))
        for (const glm::dvec3& corner : surface.worldTriangle(triangle))
            points.emplace_back(glm::dot(corner, upright.right), glm::dot(corner, upright.up));
    const std::vector<glm::dvec2> hull = convexHull(std::move(points));
    const glm::dvec2 direction = tightestDirection(hull);
    const Box2 metres = boundsAlong(hull, direction);

    const glm::dvec2 size = glm::max(glm::ceil(metres.size() * texelsPerMetre - 0.01), 1.0);
    if (size.x > maxCanvasSide || size.y > maxCanvasSide || metres.size().x <= 0 || metres.size().y <= 0)
        return {};
    const SurfaceAxes axes = turned(upright, std::atan2(direction.y, direction.x));
    const glm::dvec2 density = size / metres.size();
    const glm::dmat2x4 rows(glm::dvec4(axes.right, -metres.min.x) * density.x,
                            glm::dvec4(-axes.up, metres.max.y) * density.y);
    return CanvasFrame{glm::transpose(rows) * surface.worldFromObject, size};
}

} // namespace

bool CanvasFrame::hasTexelsOf(const CanvasFrame& other) const
{
    for (int column = 0; column < 4; ++column)
        if (glm::distance(texelFromObject[column], other.texelFromObject[column]) >
            1e-6 * (1 + glm::length(texelFromObject[column])))
            return false;
    return size == other.size;
}

std::optional<CanvasFrame> fitFrame(const Level& level, FaceId face, double texelsPerMetre)
{
    // Copies of a mesh get the same texels, however they are turned, so that they can share paint.
    const FaceId model{level.modelOf(face.surface), face.firstTriangle};
    if (model == face || !std::ranges::equal(level.triangles(model), level.triangles(face)))
        return tightestFrame(level, face, texelsPerMetre);
    const Surface& surface = level.surface(face.surface);
    const Surface& first = level.surface(model.surface);
    std::optional<CanvasFrame> frame = tightestFrame(level, model, texelsPerMetre * surface.scale() / first.scale());
    if (frame && surface.mirrored != first.mirrored) {
        frame->texelFromObject = glm::dmat2(-1, 0, 0, 1) * frame->texelFromObject;
        frame->texelFromObject[3].x += frame->size.x;
    }
    return frame;
}

bool isTooLargeToPaint(const Level& level, FaceId face, double texelsPerMetre)
{
    // Fitting a frame takes time, so it is tried only where it might fail.
    return glm::length(level.bounds(face.surface).size()) * texelsPerMetre > maxCanvasSide &&
           !fitFrame(level, face, texelsPerMetre) && fitFrame(level, face, 0);
}

void checkSizeOfFace(const Level& level, FaceId face, double texelsPerMetre)
{
    if (isTooLargeToPaint(level, face, texelsPerMetre))
        throw Error(Tr::tr("at %L1 texels/m a face of \"%3\" is longer than the limit of %L2 texels; lower the density")
                        .arg(texelsPerMetre)
                        .arg(maxCanvasSide)
                        .arg(level.surface(face.surface).name));
}

} // namespace daub
