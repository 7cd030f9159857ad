#include "core/paint/triangle_tree.h"

#include <algorithm>
#include <cmath>
#include <optional>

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

/// For each pixel of a rectangle, the triangle that it lies in, or least far beyond.
class Owners {
public:
    Owners(const Rect& pixels, double margin)
        : m_pixels(pixels), m_margin(float(margin)),
          m_distances(std::size_t(pixels.size().x) * pixels.size().y, m_margin), m_triangles(m_distances.size())
    {
    }

    void add(std::uint32_t triangle, const Triangle2& corners, const glm::dmat3& distances)
    {
        const Rect reach = m_pixels.touchedBy(boundsOf(corners).grown(m_margin));
        const glm::vec3 step = distances[0];
        for (int y = reach.min.y; y < reach.max.y; ++y) {
            const std::size_t start =
                std::size_t(y - m_pixels.min.y) * m_pixels.size().x + reach.min.x - m_pixels.min.x;
            const glm::vec3 first = distances * glm::dvec3(reach.min.x + 0.5, y + 0.5, 1);
            addRow(triangle, {first.x, first.y, first.z}, {step.x, step.y, step.z}, start, reach.size().x);
        }
    }

    std::vector<Span> spans() const
    {
        constexpr float onEdge = 1e-4F;
        constexpr std::uint32_t nobody = 0xFFFFFFFF;
        const int width = m_pixels.size().x;
        std::vector<Span> spans;
        spans.reserve(std::size_t(m_pixels.size().y) * 4);
        // Twice the triangle, and one more inside it.
        std::vector<std::uint32_t> keys(width);
        for (int row = 0; row < m_pixels.size().y; ++row) {
            const float* distances = m_distances.data() + std::size_t(row) * width;
            const std::uint32_t* triangles = m_triangles.data() + std::size_t(row) * width;
            for (int x = 0; x < width; ++x)
                keys[x] =
                    (2 * triangles[x] + (distances[x] <= onEdge ? 1 : 0)) | (distances[x] < m_margin ? 0 : nobody);
            for (auto begin = keys.begin(), end = begin; begin != keys.end(); begin = end) {
                end = std::find_if(begin, keys.end(), [key = *begin](std::uint32_t other) { return other != key; });
                if (*begin != nobody)
                    spans.push_back({m_pixels.min.y + row, m_pixels.min.x + int(begin - keys.begin()),
                                     m_pixels.min.x + int(end - keys.begin()), *begin / 2, *begin % 2 == 1});
            }
        }
        return spans;
    }

private:
    void addRow(std::uint32_t triangle, std::array<float, 3> first, std::array<float, 3> step, std::size_t start,
                int count)
    {
        float* distances = m_distances.data() + start;
        std::uint32_t* triangles = m_triangles.data() + start;
        for (int x = 0; x < count; ++x) {
            const float beyondTwo = std::max(first[0] + step[0] * float(x), first[1] + step[1] * float(x));
            const float distance = std::max(beyondTwo, first[2] + step[2] * float(x));
            // By a mask, since a compiler turns a choice here into a branch.
            triangles[x] ^= (triangles[x] ^ triangle) & (0U - std::uint32_t(distance < distances[x]));
            distances[x] = std::min(distances[x], distance);
        }
    }

    Rect m_pixels;
    float m_margin;
    std::vector<float> m_distances;
    std::vector<std::uint32_t> m_triangles;
};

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
    std::optional<Owners> owners;
    std::vector<Span> whole;
    const auto add = [&](const NumberedTriangle& triangle) {
        Triangle2 corners = triangle.corners;
        for (glm::dvec2& corner : corners)
            corner = (corner - grid.origin) / grid.step;
        const glm::dmat3 distances = edgeDistances(corners);
        if (holdsAll(distances, pixels)) {
            whole.reserve(pixels.size().y);
            for (int y = pixels.min.y; y < pixels.max.y; ++y)
                whole.push_back({y, pixels.min.x, pixels.max.x, triangle.number});
            owners.reset();
            return false;
        }
        if (!owners)
            owners.emplace(pixels, margin);
        owners->add(triangle.number, corners, distances);
        return true;
    };
    if (!pixels.isEmpty())
        visitOverlapping({grid.origin + reach.min * grid.step, grid.origin + reach.max * grid.step}, add);
    return owners ? owners->spans() : whole;
}

} // namespace daub
