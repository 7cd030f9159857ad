#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cmath>
#include <limits>

namespace daub {

/// An axis-aligned box. It starts empty, and grows to hold what is added.
template <int N>
struct Box {
    using Point = glm::vec<N, double>;

    Point min{std::numeric_limits<double>::infinity()};
    Point max{-std::numeric_limits<double>::infinity()};

    bool operator==(const Box&) const = default;

    bool isEmpty() const { return min.x > max.x; }
    Point size() const { return max - min; }
    Point centre() const { return (min + max) / 2.0; }
    /// Bit i of `bits` chooses `max` on axis i.
    Point corner(int bits) const
    {
        Point point = min;
        for (int axis = 0; axis < N; ++axis)
            point[axis] = (bits >> axis & 1) != 0 ? max[axis] : min[axis];
        return point;
    }
    /// All corners, indexed by the `bits` of corner().
    std::array<Point, 1 << N> corners() const
    {
        std::array<Point, 1 << N> points{};
        for (int bits = 0; bits < 1 << N; ++bits)
            points[bits] = corner(bits);
        return points;
    }
    Box grown(double margin) const { return {min - margin, max + margin}; }
    bool overlaps(const Box& other) const
    {
        // Counting avoids a branch on each comparison, which a tree search would mispredict half of the time.
        int holds = 0;
        for (int axis = 0; axis < N; ++axis)
            holds += int(min[axis] <= other.max[axis]) + int(other.min[axis] <= max[axis]);
        return holds == 2 * N;
    }
    double distanceTo(Point point) const { return glm::distance(point, glm::clamp(point, min, max)); }

    void add(Point point)
    {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void add(const Box& other)
    {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
};
using Box2 = Box<2>;
using Box3 = Box<3>;

/// Pixels from `min` up to, but not including, `max`.
struct Rect {
    glm::ivec2 min{};
    glm::ivec2 max{};

    bool operator==(const Rect&) const = default;
    bool isEmpty() const { return min.x >= max.x || min.y >= max.y; }
    glm::ivec2 size() const { return max - min; }
    Box2 box() const { return {min, max}; }
    Rect grown(int margin) const { return {min - margin, max + margin}; }
    Rect clippedTo(const Rect& other) const { return {glm::max(min, other.min), glm::min(max, other.max)}; }
    /// The pixels of this rectangle that `area` touches.
    Rect touchedBy(const Box2& area) const;
};

struct Ray {
    glm::dvec3 origin{};
    glm::dvec3 direction{}; ///< Normalised.

    glm::dvec3 at(double distance) const { return origin + direction * distance; }
};

/// Right-handed axes on a surface, as seen from its front.
struct SurfaceAxes {
    glm::dvec3 right{};
    glm::dvec3 up{};
    glm::dvec3 normal{};

    bool operator==(const SurfaceAxes&) const = default;
};

using Triangle2 = std::array<glm::dvec2, 3>;
using Triangle3 = std::array<glm::dvec3, 3>;

inline double cross2(glm::dvec2 a, glm::dvec2 b)
{
    return a.x * b.y - a.y * b.x;
}

inline glm::dvec3 transformPoint(const glm::dmat4& matrix, glm::dvec3 point)
{
    return glm::dvec3(matrix[0]) * point.x + glm::dvec3(matrix[1]) * point.y +
           (glm::dvec3(matrix[2]) * point.z + glm::dvec3(matrix[3]));
}

/// The bounding box of `box` after it is transformed.
inline Box3 transformBox(const glm::dmat4& matrix, const Box3& box)
{
    Box3 bounds;
    for (const glm::dvec3& corner : box.corners())
        bounds.add(transformPoint(matrix, corner));
    return bounds;
}

/// The value between three corners at barycentric `weights`.
template <class Value>
Value interpolate(const std::array<Value, 3>& corners, glm::dvec3 weights)
{
    using Scalar = typename Value::value_type;
    return corners[0] * Scalar(weights.x) + corners[1] * Scalar(weights.y) + corners[2] * Scalar(weights.z);
}

template <int N>
Box<N> boundsOf(const std::array<glm::vec<N, double>, 3>& triangle)
{
    Box<N> box;
    for (const auto& corner : triangle)
        box.add(corner);
    return box;
}

/// `vector` normalised, or `fallback` if its length is zero or not finite.
inline glm::dvec3 unitOr(glm::dvec3 vector, glm::dvec3 fallback)
{
    const double length = glm::length(vector);
    return std::isnormal(length) ? vector / length : fallback;
}

/// The inverse of an object's transform. Planes are often scaled to zero along their normal, so a zero axis is first
/// replaced by the cross product of the other two.
glm::dmat4 invertedPlacement(glm::dmat4 worldFromObject);

/// The triangle's front normal, with a length of twice its area.
inline glm::dvec3 areaVector(const Triangle3& triangle)
{
    return glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
}

inline double areaOf(const Triangle3& triangle)
{
    return glm::length(areaVector(triangle)) / 2;
}

template <class Point>
Point middleOf(const std::array<Point, 3>& triangle)
{
    return (triangle[0] + triangle[1] + triangle[2]) / 3.0;
}

/// The barycentric weights of the point in the triangle's plane that is nearest to `point`.
glm::dvec3 weightsIn(const Triangle3& triangle, glm::dvec3 point);

/// Axes whose `up` points to world +Y, or on floors and ceilings to -Z. Coplanar surfaces get the same ones.
SurfaceAxes uprightAxes(glm::dvec3 normal);

/// `axes` turned anticlockwise, as seen from the front.
SurfaceAxes turned(const SurfaceAxes& axes, double radians);

glm::dvec3 closestPointOnSegment(glm::dvec3 point, glm::dvec3 from, glm::dvec3 to);
glm::dvec3 closestPointOnTriangle(glm::dvec3 point, const Triangle3& triangle);

/// Whether the triangle and the box share some area; touching along an edge is not enough.
bool overlaps(const Triangle2& triangle, const Box2& box);

} // namespace daub
