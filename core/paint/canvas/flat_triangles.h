#pragma once

#include "core/base/box_tree.h"
#include "core/base/geometry.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace daub {

struct NumberedTriangle {
    Triangle2 corners{};
    std::uint32_t number = 0;
};

/// A run of pixels in one row that belong to one triangle.
struct Span {
    int y = 0;
    int begin = 0;
    int end = 0;
    std::uint32_t triangle = 0;
    bool inside = true; ///< False in the margin around the triangles.
};

/// Lays pixels over the triangles' space: pixel (x, y) has its centre at `origin + (x + 0.5, y + 0.5) × step`.
struct PixelGrid {
    glm::dvec2 origin{0};
    glm::dvec2 step{1};

    glm::dvec2 centreOf(int x, int y) const { return origin + (glm::dvec2(x, y) + 0.5) * step; }
};

/// The matrix that maps a point (x, y, 1) to its barycentric weights in `triangle`.
glm::dmat3 weightsFromPoint(const Triangle2& triangle);

/// 2D triangles that can be searched by area and rasterised. Degenerate triangles are left out.
class FlatTriangles {
public:
    explicit FlatTriangles(const std::vector<NumberedTriangle>& triangles);

    std::size_t size() const { return m_tree.entries().size(); }
    /// The numbers of the triangles that overlap `area`.
    std::vector<std::uint32_t> overlapping(const Box2& area) const;
    bool covers(const Box2& area) const;
    /// The centre of some triangle, if any centre lies inside `area`.
    std::optional<glm::dvec2> middleWithin(const Box2& area) const;

    /// Gives each of `pixels` the triangle under its centre, or else the nearest one within `margin` pixels.
    /// The spans are in reading order. Meant for one tile at a time.
    std::vector<Span> rasterise(const Rect& pixels, double margin, const PixelGrid& grid = {}) const;

private:
    /// Visits the triangles that overlap `area`. Stops and returns false as soon as `visit` returns false.
    template <class Visit>
    bool visitOverlapping(const Box2& area, const Visit& visit) const;

    BoxTree<NumberedTriangle, Box2> m_tree;
};

} // namespace daub
