#include "core/paint/canvas/flat_triangles.h"

#include "core/base/small_list.h"

#include <algorithm>
#include <cmath>

namespace daub {

namespace {

/// The distances beyond each of a triangle's edges. All are negative inside it.
struct EdgeDistances {
    explicit EdgeDistances(const Triangle2& triangle)
    {
        const double winding = cross2(triangle[1] - triangle[0], triangle[2] - triangle[0]);
        for (int edge = 0; edge < 3; ++edge) {
            const glm::dvec2 along = triangle[(edge + 1) % 3] - triangle[edge];
            const glm::dvec2 outward = glm::dvec2(along.y, -along.x) * std::copysign(1 / glm::length(along), winding);
            perX[edge] = outward.x;
            perY[edge] = outward.y;
            atOrigin[edge] = -glm::dot(outward, triangle[edge]);
        }
    }

    /// Whether the triangle contains the whole rectangle from the origin to `corner`.
    bool holdAllUpTo(glm::dvec2 corner) const
    {
        const glm::dvec3 furthest = atOrigin + glm::max(perX * corner.x, 0.0) + glm::max(perY * corner.y, 0.0);
        return furthest.x <= 0 && furthest.y <= 0 && furthest.z <= 0;
    }

    glm::dvec3 atOrigin{};
    glm::dvec3 perX{};
    glm::dvec3 perY{};
};

/// For each pixel of a rectangle, the triangle that it lies in, or is least far outside. Positions are measured from
/// the centre of the rectangle's first pixel.
class Owners {
public:
    Owners(const Rect& pixels, double margin)
        : m_pixels(pixels), m_margin(float(margin)), m_groupsInRow((pixels.size().x + groupSize - 1) / groupSize),
          m_groups(qsizetype(m_groupsInRow) * pixels.size().y)
    {
        for (Group& group : m_groups) {
            group.distances.fill(m_margin);
            group.triangles.fill(0);
        }
    }

    void add(std::uint32_t triangle, const Triangle2& corners, const EdgeDistances& edges)
    {
        const Box2 reach = boundsOf(corners).grown(m_margin + 0.5);
        const glm::dvec2 size = m_pixels.size();
        const glm::ivec2 begin = glm::clamp(reach.min + 1.0, {}, size);
        const glm::ivec2 end = glm::clamp(reach.max + 1.0, {}, size);
        const glm::vec3 atOrigin = edges.atOrigin;
        const glm::vec3 perX = edges.perX;
        const glm::vec3 perY = edges.perY;
        for (int y = begin.y; y < end.y; ++y) {
            const glm::vec3 atRow = atOrigin + perY * float(y);
            for (int column = begin.x / groupSize; column * groupSize < end.x; ++column) {
                Group& group = m_groups[y * m_groupsInRow + column];
#ifdef __GNUC__
#pragma GCC unroll 1
#endif
                for (int lane = 0; lane < groupSize; ++lane) {
                    const int x = column * groupSize + lane;
                    const float beyondTwo = std::max(atRow.x + perX.x * float(x), atRow.y + perX.y * float(x));
                    const float distance = std::max(beyondTwo, atRow.z + perX.z * float(x));
                    // Bitwise operations and a mask, since compilers turn && or ?: here into a branch.
                    const bool isNearer =
                        bool(int(distance < group.distances[lane]) & int(x >= begin.x) & int(x < end.x));
                    group.triangles[lane] ^= (group.triangles[lane] ^ triangle) & (0U - std::uint32_t(isNearer));
                    group.distances[lane] = isNearer ? distance : group.distances[lane];
                }
            }
        }
    }

    std::vector<Span> spans() const
    {
        constexpr float onEdge = 1e-4F;
        constexpr std::uint32_t nobody = 0xFFFFFFFF;
        const int width = m_pixels.size().x;
        std::vector<Span> spans;
        spans.reserve(std::size_t(m_pixels.size().y) * 5);
        // A pixel's key is twice its triangle's number, plus 1 if the pixel is inside the triangle.
        SmallList<std::uint32_t, 80> keys(qsizetype(m_groupsInRow) * groupSize);
        for (int row = 0; row < m_pixels.size().y; ++row) {
            for (int column = 0; column < m_groupsInRow; ++column) {
                const auto& [distances, triangles] = m_groups[row * m_groupsInRow + column];
#ifdef __GNUC__
#pragma GCC unroll 1
#endif
                for (int lane = 0; lane < groupSize; ++lane)
                    keys[column * groupSize + lane] = (2 * triangles[lane] + (distances[lane] <= onEdge ? 1 : 0)) |
                                                      (distances[lane] < m_margin ? 0 : nobody);
            }
            for (int begin = 0, end = 0; begin < width; begin = end) {
                const std::uint32_t key = keys[begin];
                while (end < width && keys[end] == key)
                    ++end;
                if (key != nobody)
                    spans.push_back(
                        {m_pixels.min.y + row, m_pixels.min.x + begin, m_pixels.min.x + end, key / 2, key % 2 == 1});
            }
        }
        return spans;
    }

private:
    static constexpr int groupSize = 4;

    /// Pixels of one row that are worked on at once. The rows of nodes are too short for a loop with a remainder.
    struct Group {
        std::array<float, groupSize> distances;
        std::array<std::uint32_t, groupSize> triangles;
    };

    Rect m_pixels;
    float m_margin;
    int m_groupsInRow;
    SmallList<Group, 128> m_groups;
};

std::vector<BoxTree<NumberedTriangle, Box2>::Entry> entriesWithArea(const std::vector<NumberedTriangle>& triangles)
{
    std::vector<BoxTree<NumberedTriangle, Box2>::Entry> entries;
    entries.reserve(triangles.size());
    for (const NumberedTriangle& triangle : triangles) {
        const auto& [a, b, c] = triangle.corners;
        if (const Box2 bounds = boundsOf(triangle.corners);
            std::abs(cross2(b - a, c - a)) > 1e-6 * glm::length(bounds.size()))
            entries.push_back({bounds, triangle});
    }
    return entries;
}

} // namespace

glm::dmat3 weightsFromPoint(const Triangle2& triangle)
{
    // Measured from the first corner, because texel coordinates run into the millions.
    const glm::dmat2 fromOffset = glm::inverse(glm::dmat2(triangle[1] - triangle[0], triangle[2] - triangle[0]));
    const auto withFirst = [](glm::dvec2 others, double sum) { return glm::dvec3(sum - others.x - others.y, others); };
    return {withFirst(fromOffset[0], 0), withFirst(fromOffset[1], 0), withFirst(fromOffset * -triangle[0], 1)};
}

FlatTriangles::FlatTriangles(const std::vector<NumberedTriangle>& triangles) : m_tree(entriesWithArea(triangles)) {}

template <class Visit>
bool FlatTriangles::visitOverlapping(const Box2& area, const Visit& visit) const
{
    bool goesOn = true;
    m_tree.forEachWhere(
        [&](const Box2& bounds) { return goesOn && bounds.overlaps(area); },
        [&](const NumberedTriangle& triangle) { goesOn = !overlaps(triangle.corners, area) || visit(triangle); });
    return goesOn;
}

std::vector<std::uint32_t> FlatTriangles::overlapping(const Box2& area) const
{
    std::vector<std::uint32_t> numbers;
    visitOverlapping(area, [&](const NumberedTriangle& triangle) {
        numbers.push_back(triangle.number);
        return true;
    });
    return numbers;
}

bool FlatTriangles::covers(const Box2& area) const
{
    return !visitOverlapping(area, [](const NumberedTriangle&) { return false; });
}

std::optional<glm::dvec2> FlatTriangles::middleWithin(const Box2& area) const
{
    std::optional<glm::dvec2> found;
    visitOverlapping(area, [&](const NumberedTriangle& triangle) {
        const glm::dvec2 middle = interpolate(triangle.corners, glm::dvec3(1.0 / 3));
        if (glm::all(glm::greaterThan(middle, area.min)) && glm::all(glm::lessThan(middle, area.max)))
            found = middle;
        return !found;
    });
    return found;
}

std::vector<Span> FlatTriangles::rasterise(const Rect& pixels, double margin, const PixelGrid& grid) const
{
    const Box2 reach = pixels.box().grown(margin);
    std::optional<Owners> owners;
    std::vector<Span> whole;
    const glm::dvec2 origin = grid.centreOf(pixels.min.x, pixels.min.y);
    const glm::dvec2 pixelsPerUnit = 1.0 / grid.step;
    const auto add = [&](const NumberedTriangle& triangle) {
        Triangle2 corners = triangle.corners;
        for (glm::dvec2& corner : corners)
            corner = (corner - origin) * pixelsPerUnit;
        const EdgeDistances distances(corners);
        if (distances.holdAllUpTo(pixels.size() - 1)) {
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
