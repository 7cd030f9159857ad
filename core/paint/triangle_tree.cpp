#include "core/paint/triangle_tree.h"

#include <algorithm>
#include <cmath>

namespace daub {

namespace {

/// From (x, y, 1), the distances beyond each of the triangle's edges; all are negative inside it.
glm::dmat3 edgeDistances(const Triangle2& triangle)
{
    glm::dmat3 rows = glm::transpose(weightsFromPoint(triangle));
    for (int edge = 0; edge < 3; ++edge)
        rows[edge] /= -glm::length(glm::dvec2(rows[edge]));
    return glm::transpose(rows);
}

double largest(glm::dvec3 values)
{
    return std::max({values.x, values.y, values.z});
}

bool holdsAll(const glm::dmat3& distances, const Rect& pixels)
{
    const Box2 centres = pixels.box().grown(-0.5);
    return std::ranges::all_of(std::array{centres.min, centres.max, glm::dvec2(centres.min.x, centres.max.y),
                                          glm::dvec2(centres.max.x, centres.min.y)},
                               [&](glm::dvec2 corner) { return largest(distances * glm::dvec3(corner, 1)) <= 0; });
}

struct Owner {
    float distance = 0;
    std::uint32_t triangle = 0;
};

std::vector<Span> toSpans(const std::vector<Owner>& owners, const Rect& pixels, float margin)
{
    constexpr float onEdge = 1e-4F;
    std::vector<Span> spans;
    auto owner = owners.begin();
    for (int y = pixels.min.y; y < pixels.max.y; ++y) {
        for (int x = pixels.min.x; x < pixels.max.x; ++x, ++owner) {
            if (owner->distance >= margin)
                continue;
            const bool inside = owner->distance <= onEdge;
            Span* last = spans.empty() ? nullptr : &spans.back();
            if (last && last->y == y && last->end == x && last->triangle == owner->triangle && last->inside == inside)
                ++last->end;
            else
                spans.push_back({y, x, x + 1, owner->triangle, inside});
        }
    }
    return spans;
}

} // namespace

glm::dmat3 weightsFromPoint(const Triangle2& triangle)
{
    // Measured from the first corner, because texel coordinates run into the millions.
    const glm::dmat2 fromOffset = glm::inverse(glm::dmat2(triangle[1] - triangle[0], triangle[2] - triangle[0]));
    const auto withFirst = [](glm::dvec2 others, double sum) { return glm::dvec3(sum - others.x - others.y, others); };
    return {withFirst(fromOffset[0], 0), withFirst(fromOffset[1], 0), withFirst(fromOffset * -triangle[0], 1)};
}

TriangleTree::TriangleTree(std::vector<NumberedTriangle> triangles) : m_triangles(std::move(triangles))
{
    std::erase_if(m_triangles, [](const NumberedTriangle& triangle) {
        const auto& [a, b, c] = triangle.corners;
        return !(std::abs(cross2(b - a, c - a)) > 1e-6 * glm::length(boundsOf(triangle.corners).size()));
    });
    build(0, std::uint32_t(m_triangles.size()));
}

void TriangleTree::build(std::uint32_t begin, std::uint32_t end)
{
    constexpr std::uint32_t leafSize = 8;
    Box2 bounds;
    for (std::uint32_t index = begin; index < end; ++index)
        bounds.add(boundsOf(m_triangles[index].corners));
    const std::size_t node = m_nodes.size();
    m_nodes.push_back({bounds, begin, end});
    if (end - begin <= leafSize)
        return;

    const int axis = bounds.size().x > bounds.size().y ? 0 : 1;
    const std::uint32_t middle = (begin + end) / 2;
    const auto first = m_triangles.begin();
    std::ranges::nth_element(first + begin, first + middle, first + end, {}, [axis](const NumberedTriangle& triangle) {
        return triangle.corners[0][axis] + triangle.corners[1][axis] + triangle.corners[2][axis];
    });
    build(begin, middle);
    m_nodes[node].second = std::uint32_t(m_nodes.size());
    build(middle, end);
}

bool TriangleTree::visitOverlapping(const Box2& area, const std::function<bool(const NumberedTriangle&)>& visit,
                                    std::uint32_t node) const
{
    const Node& here = m_nodes[node];
    if (!here.bounds.overlaps(area))
        return true;
    if (here.second != 0)
        return visitOverlapping(area, visit, node + 1) && visitOverlapping(area, visit, here.second);
    return std::all_of(
        m_triangles.begin() + here.begin, m_triangles.begin() + here.end,
        [&](const NumberedTriangle& triangle) { return !overlaps(triangle.corners, area) || visit(triangle); });
}

std::vector<std::uint32_t> TriangleTree::overlapping(const Box2& area) const
{
    std::vector<std::uint32_t> numbers;
    visitOverlapping(area, [&](const NumberedTriangle& triangle) {
        numbers.push_back(triangle.number);
        return true;
    });
    return numbers;
}

bool TriangleTree::covers(const Box2& area) const
{
    return !visitOverlapping(area, [](const NumberedTriangle&) { return false; });
}

std::vector<Span> TriangleTree::rasterise(const Rect& pixels, double margin, const PixelGrid& grid) const
{
    const Box2 reach = pixels.box().grown(margin);
    std::vector<Owner> owners;
    std::vector<Span> whole;
    visitOverlapping({grid.origin + reach.min * grid.step, grid.origin + reach.max * grid.step},
                     [&](const NumberedTriangle& triangle) {
                         Triangle2 corners = triangle.corners;
                         for (glm::dvec2& corner : corners)
                             corner = (corner - grid.origin) / grid.step;
                         const glm::dmat3 distances = edgeDistances(corners);
                         if (holdsAll(distances, pixels)) {
                             for (int y = pixels.min.y; y < pixels.max.y; ++y)
                                 whole.push_back({y, pixels.min.x, pixels.max.x, triangle.number});
                             return false;
                         }

                         owners.resize(std::size_t(pixels.size().x) * pixels.size().y, {float(margin)});
                         const Rect near = pixels.touchedBy(boundsOf(corners).grown(margin));
                         for (int y = near.min.y; y < near.max.y; ++y) {
                             Owner* owner =
                                 owners.data() + (y - pixels.min.y) * pixels.size().x + near.min.x - pixels.min.x;
                             glm::dvec3 beyond = distances * glm::dvec3(near.min.x + 0.5, y + 0.5, 1);
                             for (int x = near.min.x; x < near.max.x; ++x, ++owner, beyond += distances[0])
                                 if (const auto distance = float(largest(beyond)); distance < owner->distance)
                                     *owner = {distance, triangle.number};
                         }
                         return true;
                     });
    return !whole.empty() || owners.empty() ? whole : toSpans(owners, pixels, float(margin));
}

} // namespace daub
