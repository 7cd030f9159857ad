#include "core/level/faces.h"

#include "core/base/error.h"
#include "core/level/adjacency.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace daub {

namespace {

constexpr std::uint32_t noFace = 0xFFFFFFFF;
constexpr float minAxisCosine = 0.8652F; // Just over 30 degrees, so that rounding does not decide at exactly 30.
constexpr double flatMetres = 0.001;

/// Grows faces outwards from a seed triangle. Seeds come from all over the mesh, so each triangle's flags are kept as
/// bits, which stay in the processor's cache.
class FaceGrower {
public:
    FaceGrower(const Surface& surface, const TriangleList& taken)
        : m_surface(surface), m_normals(surface.mesh->triangleCount()), m_areas(m_normals.size()),
          m_isTaken(m_normals.size()), m_inRegion(m_normals.size())
    {
        for (const std::uint32_t triangle : taken)
            m_isTaken[triangle] = true;
        for (std::uint32_t triangle = 0; triangle < m_normals.size(); ++triangle) {
            const Triangle3 corners = surface.worldTriangle(triangle);
            const glm::dvec3 area = areaVector(corners);
            // A sliver's normal is rounding noise, so it is left at zero and the sliver joins any face that reaches it.
            if (glm::length(area) > 1e-6 * glm::length(boundsOf(corners).size())) {
                m_areas[triangle] = float(glm::length(area));
                m_normals[triangle] = glm::normalize(area);
            }
        }
        m_neighbours = findNeighbours(surface, m_normals);
    }

    /// The triangles that have an area, largest first.
    TriangleList seeds() const
    {
        // Positive floats are in the order of their bits, so one number sorts by area and then by triangle.
        std::vector<std::uint64_t> keys;
        keys.reserve(m_areas.size());
        for (std::uint32_t triangle = 0; triangle < m_areas.size(); ++triangle)
            if (m_areas[triangle] > 0)
                keys.push_back(std::uint64_t(~std::bit_cast<std::uint32_t>(m_areas[triangle])) << 32 | triangle);
        std::ranges::sort(keys);
        return {keys.begin(), keys.end()};
    }

    bool isTaken(std::uint32_t triangle) const { return m_isTaken[triangle]; }

    TriangleList grow(std::uint32_t seed)
    {
        const glm::vec3 axis = m_normals[seed];
        TriangleList region{seed};
        m_inRegion[seed] = true;
        for (std::size_t next = 0; next < region.size(); ++next) {
            for (const std::uint32_t other : m_neighbours[region[next]]) {
                if (other == noNeighbour || m_inRegion[other] || m_isTaken[other])
                    continue;
                if (glm::dot(m_normals[other], axis) < minAxisCosine && m_normals[other] != glm::vec3(0))
                    continue;
                m_inRegion[other] = true;
                region.push_back(other);
            }
        }
        // The region is in breadth-first order, so its first half is connected too.
        while (region.size() > 2 && !isFlat(region, axis) && coversTwice(outline(region, axis)))
            shrink(region, region.size() / 2);
        for (const std::uint32_t triangle : region) {
            m_inRegion[triangle] = false;
            m_isTaken[triangle] = true;
        }
        return region;
    }

private:
    using Edge = std::array<glm::dvec2, 2>;
    using Crossing = std::pair<double, int>; ///< A scan line's crossing: x, and +1 going in or -1 going out.

    void shrink(TriangleList& region, std::size_t size)
    {
        for (; region.size() > size; region.pop_back())
            m_inRegion[region.back()] = false;
    }

    bool isFlat(const TriangleList& region, glm::dvec3 axis) const
    {
        const glm::dvec3 origin = m_surface.worldTriangle(region.front())[0];
        return std::ranges::all_of(region, [&](std::uint32_t triangle) {
            return std::ranges::all_of(m_surface.worldTriangle(triangle), [&](glm::dvec3 corner) {
                return std::abs(glm::dot(corner - origin, axis)) < flatMetres;
            });
        });
    }

    std::vector<Edge> outline(const TriangleList& region, glm::dvec3 axis) const
    {
        const SurfaceAxes axes = uprightAxes(axis);
        const auto project = [&](std::uint32_t vertex) {
            const glm::dvec3 point = m_surface.worldPosition(vertex);
            return glm::dvec2(glm::dot(point, axes.right), glm::dot(point, axes.up));
        };
        std::vector<Edge> edges;
        for (const std::uint32_t triangle : region) {
            const auto vertices = m_surface.vertices(triangle);
            for (int edge = 0; edge < 3; ++edge)
                if (const std::uint32_t other = m_neighbours[triangle][edge];
                    other == noNeighbour || !m_inRegion[other])
                    edges.push_back({project(vertices[edge]), project(vertices[(edge + 1) % 3])});
        }
        return edges;
    }

    /// Whether a region's projection overlaps itself. All triangles face one way, so the outline's winding number is
    /// how often they cover a point. It is counted along scan lines about a centimetre apart.
    static bool coversTwice(const std::vector<Edge>& outline)
    {
        Box2 bounds;
        for (const Edge& edge : outline)
            bounds.add(edge[0]);
        const double lines = std::clamp(std::ceil(bounds.size().y / 0.01), 16.0, 2048.0);
        const auto lineOf = [&](glm::dvec2 point) { return (point.y - bounds.min.y) / bounds.size().y * lines - 0.5; };

        const auto forEachCrossing = [&](const auto& visit) {
            for (const auto& [from, to] : outline) {
                const double start = lineOf(from);
                const double end = lineOf(to);
                const double slope = (to.x - from.x) / (end - start);
                for (int line = int(std::ceil(std::min(start, end))); line < std::max(start, end); ++line)
                    visit(line, Crossing{from.x + (line - start) * slope, end < start ? 1 : -1});
            }
        };
        if (!(bounds.size().y > 0))
            return false;

        // A counting sort by line leaves only each line's few crossings to be sorted.
        std::vector<std::size_t> starts(std::size_t(lines) + 2);
        forEachCrossing([&](int line, Crossing) { ++starts[std::clamp(line, 0, int(lines))]; });
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::vector<Crossing> crossings(starts.back());
        forEachCrossing([&](int line, Crossing each) { crossings[--starts[std::clamp(line, 0, int(lines))]] = each; });

        for (std::size_t line = 0; line + 1 < starts.size(); ++line) {
            const auto row = std::span(crossings).subspan(starts[line], starts[line + 1] - starts[line]);
            // An overlap needs a line that enters the outline twice.
            if (row.size() < 3)
                continue;
            std::ranges::sort(row);
            int winding = 0;
            for (std::size_t i = 0; i + 1 < row.size(); ++i) {
                winding += row[i].second;
                if (winding > 1 && row[i + 1].first - row[i].first > flatMetres)
                    return true;
            }
        }
        return false;
    }

    const Surface& m_surface;
    std::vector<glm::vec3> m_normals;
    std::vector<float> m_areas;
    std::vector<bool> m_isTaken;
    std::vector<bool> m_inRegion;
    std::vector<Neighbours> m_neighbours;
};

} // namespace

FaceSet::FaceSet(const Surface& surface, const std::vector<TriangleList>& given, const Progress& progress)
    : m_faceOfTriangle(surface.mesh->triangleCount(), noFace)
{
    for (const TriangleList& triangles : given)
        add(triangles);
    m_triangles.reserve(m_faceOfTriangle.size());
    FaceGrower grower(surface, m_triangles);
    for (const std::uint32_t seed : grower.seeds()) {
        if (grower.isTaken(seed))
            continue;
        progress.throwIfCancelled();
        add(grower.grow(seed));
    }
}

std::optional<std::size_t> FaceSet::numberOf(std::uint32_t triangle) const
{
    const bool inFace = triangle < m_faceOfTriangle.size() && m_faceOfTriangle[triangle] != noFace;
    return inFace ? std::optional(m_faceOfTriangle[triangle]) : std::nullopt;
}

std::span<const std::uint32_t> FaceSet::faceOf(std::uint32_t triangle) const
{
    const std::optional<std::size_t> face = numberOf(triangle);
    return face ? (*this)[*face] : std::span<const std::uint32_t>();
}

void FaceSet::add(const TriangleList& triangles)
{
    for (const std::uint32_t triangle : triangles) {
        if (triangle >= m_faceOfTriangle.size() || m_faceOfTriangle[triangle] != noFace)
            throw Error(Tr::tr("a painted face holds a triangle that does not exist, or that another face holds"));
        m_faceOfTriangle[triangle] = std::uint32_t(size());
    }
    m_triangles.insert(m_triangles.end(), triangles.begin(), triangles.end());
    std::sort(m_triangles.begin() + m_starts.back(), m_triangles.end());
    m_starts.push_back(std::uint32_t(m_triangles.size()));
}

} // namespace daub
