#include "core/level/import/triangulation.h"

#include "core/base/geometry.h"

#include <algorithm>

namespace daub {

namespace {

/// The corners as seen from the polygon's front, where they run anticlockwise.
std::vector<glm::dvec2> flattened(std::span<const glm::dvec3> corners)
{
    glm::dvec3 area(0);
    for (std::size_t i = 1; i + 1 < corners.size(); ++i)
        area += areaVector({corners[0], corners[i], corners[i + 1]});
    const SurfaceAxes axes = uprightAxes(unitOr(area, {0, 0, 1}));
    std::vector<glm::dvec2> points;
    for (const glm::dvec3& corner : corners)
        points.emplace_back(glm::dot(corner - corners[0], axes.right), glm::dot(corner - corners[0], axes.up));
    return points;
}

/// Cuts off one corner at a time: an ear, whose triangle holds no other part of the outline.
class EarClipper {
public:
    explicit EarClipper(std::vector<glm::dvec2> points) : m_points(std::move(points)), m_links(m_points.size())
    {
        const std::size_t count = m_points.size();
        Box2 bounds;
        for (std::size_t i = 0; i < count; ++i) {
            m_links[i] = {(i + count - 1) % count, (i + 1) % count};
            bounds.add(m_points[i]);
        }
        m_tolerance = glm::length(bounds.size()) * 1e-6;
        for (std::size_t i = 0; i < count; ++i)
            if (!isConvex(i))
                m_dents.push_back(i);
    }

    std::vector<std::array<std::size_t, 3>> run()
    {
        std::vector<std::array<std::size_t, 3>> triangles;
        // Starting at corner 1 cuts a convex quad from corner 0 to corner 2, as modelling programs do.
        std::size_t corner = 1;
        for (std::size_t left = m_points.size(); left >= 3; --left) {
            corner = left > 3 ? nextToCut(corner, left) : corner;
            const auto [before, after] = m_links[corner];
            triangles.push_back({before, corner, after});
            m_links[before].after = after;
            m_links[after].before = before;
            std::erase_if(m_dents, [&](std::size_t dent) { return dent == corner || isConvex(dent); });
            for (const std::size_t end : {before, after})
                if (!isConvex(end) && std::ranges::count(m_dents, end) == 0)
                    m_dents.push_back(end);
            corner = after;
        }
        return triangles;
    }

private:
    struct Link {
        std::size_t before = 0;
        std::size_t after = 0;
    };

    /// How far `point` lies to the left of the line from one corner to another.
    double leftOf(std::size_t from, std::size_t to, std::size_t point) const
    {
        const glm::dvec2 along = m_points[to] - m_points[from];
        return along == glm::dvec2(0) ? 0 : cross2(along, m_points[point] - m_points[from]) / glm::length(along);
    }

    double bulge(std::size_t corner) const { return leftOf(m_links[corner].after, m_links[corner].before, corner); }
    bool isConvex(std::size_t corner) const { return bulge(corner) > m_tolerance; }

    bool isEar(std::size_t corner) const
    {
        const std::array ear{m_links[corner].before, corner, m_links[corner].after};
        const auto intrudes = [&](std::size_t dent) {
            // The bridge to a hole repeats its two end points, and such copies do not intrude.
            const auto coincides = [&](std::size_t own) { return m_points[own] == m_points[dent]; };
            return std::ranges::none_of(ear, coincides) && leftOf(ear[0], ear[1], dent) >= -m_tolerance &&
                   leftOf(ear[1], ear[2], dent) >= -m_tolerance && leftOf(ear[2], ear[0], dent) >= -m_tolerance;
        };
        return isConvex(corner) && std::ranges::none_of(m_dents, intrudes);
    }

    /// Whether a corner is degenerate: it repeats a neighbour, or the outline turns back on itself there.
    bool isEmptyCorner(std::size_t corner) const
    {
        const auto [before, after] = m_links[corner];
        return std::abs(bulge(corner)) <= m_tolerance &&
               glm::dot(m_points[before] - m_points[corner], m_points[after] - m_points[corner]) >= 0;
    }

    /// The next corner to cut off. An outline that crosses itself may have no ear, and then loses its flattest corner.
    std::size_t nextToCut(std::size_t corner, std::size_t left) const
    {
        for (const std::size_t dent : m_dents)
            if (isEmptyCorner(dent))
                return dent;
        std::size_t flattest = corner;
        for (; left > 0; --left, corner = m_links[corner].after) {
            if (isEar(corner))
                return corner;
            flattest = std::abs(bulge(corner)) < std::abs(bulge(flattest)) ? corner : flattest;
        }
        return flattest;
    }

    std::vector<glm::dvec2> m_points;
    std::vector<Link> m_links;
    std::vector<std::size_t> m_dents; ///< The corners that are not convex. Only they can lie within an ear.
    double m_tolerance = 0;
};

} // namespace

std::vector<std::array<std::size_t, 3>> triangulate(std::span<const glm::dvec3> corners)
{
    if (corners.size() < 3)
        return {};
    return EarClipper(flattened(corners)).run();
}

} // namespace daub
