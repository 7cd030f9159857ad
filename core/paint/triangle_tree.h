#pragma once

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

/// Barycentric weights from (x, y, 1).
glm::dmat3 weightsFromPoint(const Triangle2& triangle);

/// Flat triangles that can be found by area and turned into pixels. Those with no area are left out.
class TriangleTree {
public:
    explicit TriangleTree(std::vector<NumberedTriangle> triangles);

    std::size_t size() const { return m_triangles.size(); }
    /// The numbers of the triangles that overlap `area`.
    std::vector<std::uint32_t> overlapping(const Box2& area) const;
    bool covers(const Box2& area) const;
    /// The middle of some triangle, if one lies inside `area`.
    std::optional<glm::dvec2> middleWithin(const Box2& area) const;

    /// Gives each of `pixels` the triangle under its centre, or else the nearest one within `margin` pixels.
    /// The spans are in reading order. It is meant for a tile at a time.
    std::vector<Span> rasterise(const Rect& pixels, double margin, const PixelGrid& grid = {}) const;

private:
    /// A node of the bounding hierarchy. Its children are the next node and node `second`, or else it is a leaf.
    struct Node {
        Box2 bounds;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        std::uint32_t second = 0;
    };

    void build(std::uint32_t begin, std::uint32_t end);
    /// Visits the triangles that overlap `area` until `visit` returns false, and says whether it never did.
    template <class Visit>
    bool visitOverlapping(const Box2& area, const Visit& visit, std::uint32_t node = 0) const;

    std::vector<NumberedTriangle> m_triangles;
    std::vector<Node> m_nodes;
};

} // namespace daub
