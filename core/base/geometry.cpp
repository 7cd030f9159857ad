#include "core/base/geometry.h"

#include <algorithm>
#include <cmath>

namespace daub {

Rect Rect::touchedBy(const Box2& area) const
{
    const Box2 limits = box();
    return {glm::clamp(glm::floor(area.min), limits.min, limits.max),
            glm::clamp(glm::ceil(area.max), limits.min, limits.max)};
}

glm::dmat4 invertedPlacement(glm::dmat4 worldFromObject)
{
    for (int axis = 0; axis < 3; ++axis)
        if (worldFromObject[axis] == glm::dvec4(0))
            worldFromObject[axis] = {
                glm::cross(glm::dvec3(worldFromObject[(axis + 1) % 3]), glm::dvec3(worldFromObject[(axis + 2) % 3])),
                0};
    return glm::inverse(worldFromObject);
}

glm::dvec3 weightsIn(const Triangle3& triangle, glm::dvec3 point)
{
    const glm::dvec3 area = areaVector(triangle);
    const double squared = glm::dot(area, area);
    if (!std::isnormal(squared))
        return glm::dvec3(1.0 / 3);
    const double second = glm::dot(areaVector({triangle[0], point, triangle[2]}), area) / squared;
    const double third = glm::dot(areaVector({triangle[0], triangle[1], point}), area) / squared;
    return {1 - second - third, second, third};
}

SurfaceAxes uprightAxes(glm::dvec3 normal)
{
    constexpr double floorCosine = 0.95; // Slopes up to 18 degrees count as floors.
    const glm::dvec3 top = std::abs(normal.y) > floorCosine ? glm::dvec3(0, 0, -1) : glm::dvec3(0, 1, 0);
    const glm::dvec3 right = glm::normalize(glm::cross(top, normal));
    return {right, glm::cross(normal, right), normal};
}

SurfaceAxes turned(const SurfaceAxes& axes, double radians)
{
    const double cosine = std::cos(radians);
    const double sine = std::sin(radians);
    return {axes.right * cosine + axes.up * sine, axes.up * cosine - axes.right * sine, axes.normal};
}

glm::dvec3 closestPointOnSegment(glm::dvec3 point, glm::dvec3 from, glm::dvec3 to)
{
    const glm::dvec3 along = to - from;
    const double lengthSquared = glm::dot(along, along);
    return lengthSquared > 0 ? from + along * std::clamp(glm::dot(point - from, along) / lengthSquared, 0.0, 1.0)
                             : from;
}

glm::dvec3 closestPointOnTriangle(glm::dvec3 point, const Triangle3& triangle)
{
    const glm::dvec3 normal = unitOr(areaVector(triangle), {});
    glm::dvec3 closest = point - normal * glm::dot(point - triangle[0], normal);
    double closestDistance = std::numeric_limits<double>::infinity();
    for (int edge = 0; edge < 3; ++edge) {
        const glm::dvec3 from = triangle[edge];
        const glm::dvec3 to = triangle[(edge + 1) % 3];
        if (glm::dot(glm::cross(to - from, point - from), normal) > 0)
            continue;
        const glm::dvec3 onEdge = closestPointOnSegment(point, from, to);
        if (const double distance = glm::distance(point, onEdge); distance < closestDistance) {
            closest = onEdge;
            closestDistance = distance;
        }
    }
    return closest;
}

bool overlaps(const Triangle2& triangle, const Box2& box)
{
    const Box2 bounds = boundsOf(triangle);
    const double winding = cross2(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    if (winding == 0 || glm::any(glm::greaterThanEqual(bounds.min, box.max)) ||
        glm::any(glm::lessThanEqual(bounds.max, box.min)))
        return false;
    for (int edge = 0; edge < 3; ++edge) {
        const glm::dvec2 along = triangle[(edge + 1) % 3] - triangle[edge];
        const glm::dvec2 inward = glm::dvec2(-along.y, along.x) * winding;
        const glm::dvec2 deepest(inward.x > 0 ? box.max.x : box.min.x, inward.y > 0 ? box.max.y : box.min.y);
        if (glm::dot(deepest - triangle[edge], inward) <= 0)
            return false;
    }
    return true;
}

} // namespace daub
