#include "core/level/smooth_regions.h"

#include "core/level/adjacency.h"

#include <numeric>

namespace daub {

namespace {

/// Whether a texture repeats over the triangle at a believable size in every direction, and with little stretch.
bool repeatsWell(const Triangle3& world, const Triangle2& uvs)
{
    constexpr double shortestRepeatMetres = 0.25;
    constexpr double longestRepeatMetres = 16.5;
    constexpr double mostStretch = 2.1;

    const glm::dmat2 uvEdges(uvs[1] - uvs[0], uvs[2] - uvs[0]);
    if (glm::determinant(uvEdges) == 0)
        return false;
    const glm::dmat2x3 metresPerUv = glm::dmat2x3(world[1] - world[0], world[2] - world[0]) * glm::inverse(uvEdges);
    // The singular values of that map are the lengths of a repeat in its two extreme directions.
    const glm::dmat2 gram = glm::transpose(metresPerUv) * metresPerUv;
    const double mean = (gram[0][0] + gram[1][1]) / 2;
    const double spread = std::hypot((gram[0][0] - gram[1][1]) / 2, gram[0][1]);
    const double shortest = std::sqrt(std::max(mean - spread, 0.0));
    const double longest = std::sqrt(mean + spread);
    return shortest >= shortestRepeatMetres * 0.999 && longest <= longestRepeatMetres &&
           longest <= shortest * mostStretch;
}

double cosineOf(double degrees)
{
    return std::cos(glm::radians(degrees));
}

/// What is summed over a face, and then over its region.
struct Measures {
    double area = 0;
    double wellRepeatingArea = 0;
    double uvArea = 0;
    bool isFlat = true;
    UvSeams seams = UvSeams::None;

    void add(const Measures& other)
    {
        area += other.area;
        wellRepeatingArea += other.wellRepeatingArea;
        uvArea += other.uvArea;
        isFlat = isFlat && other.isFlat;
        seams = std::max(seams, other.seams);
    }
};

class RegionFinder {
public:
    RegionFinder(const Surface& surface, const FaceSet& faces)
        : m_surface(surface), m_faces(faces), m_normals(surface.mesh->triangleCount()), m_measures(faces.size()),
          m_leaders(faces.size())
    {
        std::iota(m_leaders.begin(), m_leaders.end(), 0);
        for (std::size_t face = 0; face < faces.size(); ++face)
            measure(face);
        const std::vector<Neighbours> neighbours = findNeighbours(surface, m_normals);
        for (std::uint32_t triangle = 0; triangle < neighbours.size(); ++triangle)
            for (int edge = 0; edge < 3; ++edge)
                if (const std::uint32_t other = neighbours[triangle][edge]; other != noNeighbour && other > triangle)
                    cross(triangle, edge, other,
                          int(std::ranges::find(neighbours[other], triangle) - neighbours[other].begin()));
    }

    std::vector<SmoothRegion> regions()
    {
        constexpr double nearlyAll = 0.9;
        std::vector<Measures> sums(m_faces.size());
        for (std::size_t face = 0; face < sums.size(); ++face) {
            sums[leaderOf(face)].add(m_measures[face]);
            if (leaderOf(face) != face)
                sums[leaderOf(face)].isFlat = false;
        }
        // If one curved region is nearly all of a surface, as on a terrain, the few facets outside it share its tiling.
        constexpr double allButFacets = 0.95;
        double surfaceArea = 0;
        for (const Measures& sum : sums)
            surfaceArea += sum.area;
        const auto largest = std::ranges::max_element(sums, {}, &Measures::area);
        const bool isOneRegion = !sums.empty() && !largest->isFlat && largest->area > surfaceArea * allButFacets;

        std::vector<SmoothRegion> regions(sums.size());
        for (std::size_t face = 0; face < sums.size(); ++face) {
            const Measures& sum = isOneRegion ? *largest : sums[leaderOf(face)];
            const double metresPerUv = std::sqrt(sum.area / sum.uvArea);
            regions[face] = {sum.isFlat, m_surface.mesh->hasUvSet(0) && sum.wellRepeatingArea >= sum.area * nearlyAll,
                             sum.seams, std::isnormal(metresPerUv) ? metresPerUv : 1};
        }
        return regions;
    }

private:
    glm::dvec2 uvOf(std::uint32_t vertex) const { return m_surface.mesh->uv(0, vertex); }

    void measure(std::size_t face)
    {
        Measures& measures = m_measures[face];
        glm::dvec3 facing(0);
        for (const std::uint32_t triangle : m_faces[face]) {
            const auto [a, b, c] = m_surface.vertices(triangle);
            const Triangle3 world = m_surface.worldTriangle(triangle);
            const glm::dvec3 vector = areaVector(world);
            m_normals[triangle] = unitOr(vector, {});
            facing += vector;
            measures.area += glm::length(vector);
            measures.uvArea += std::abs(cross2(uvOf(b) - uvOf(a), uvOf(c) - uvOf(a)));
            if (repeatsWell(world, {uvOf(a), uvOf(b), uvOf(c)}))
                measures.wellRepeatingArea += glm::length(vector);
        }
        // A curved face's area vectors partly cancel. The one degree of tolerance allows for slivers and rounding.
        measures.isFlat = glm::length(facing) >= measures.area * cosineOf(1);
    }

    /// Looks at the edge that two triangles share. They run along it in opposite directions.
    void cross(std::uint32_t triangle, int edge, std::uint32_t other, int otherEdge)
    {
        const std::optional<std::size_t> face = m_faces.numberOf(triangle);
        const std::optional<std::size_t> otherFace = m_faces.numberOf(other);
        if (!face || !otherFace)
            return;
        const auto [mine, theirs] = std::pair(m_surface.vertices(triangle), m_surface.vertices(other));
        const std::array<std::pair<std::uint32_t, std::uint32_t>, 2> ends{
            {{mine[edge], theirs[(otherEdge + 1) % 3]}, {mine[(edge + 1) % 3], theirs[otherEdge]}}};
        if (face != otherFace) {
            const double bend = glm::dot(m_normals[triangle], m_normals[other]);
            const bool areBothFlat = m_measures[*face].isFlat && m_measures[*otherFace].isFlat;
            const bool isShadedSmooth = std::ranges::all_of(ends, [&](const auto& end) {
                return glm::dot(m_surface.worldNormal(end.first), m_surface.worldNormal(end.second)) > cosineOf(5);
            });
            // Some exporters share normals round a box's corners, so a sharp bend is a crease even if shaded smooth.
            const bool isSmooth = isShadedSmooth ? bend > cosineOf(75) : !areBothFlat && bend > cosineOf(30.1);
            if (!isSmooth || (areBothFlat && bend > cosineOf(0.1)))
                return;
            m_leaders[leaderOf(*otherFace)] = leaderOf(*face);
        }
        for (const auto& [own, opposite] : ends) {
            constexpr double slack = 1e-3;
            const glm::dvec2 jump = uvOf(own) - uvOf(opposite);
            const UvSeams seam = glm::length(jump) < slack                       ? UvSeams::None
                                 : glm::distance(jump, glm::round(jump)) < slack ? UvSeams::WholeRepeats
                                                                                 : UvSeams::Visible;
            m_measures[*face].seams = std::max(m_measures[*face].seams, seam);
        }
    }

    std::size_t leaderOf(std::size_t face)
    {
        while (m_leaders[face] != face)
            face = m_leaders[face] = m_leaders[m_leaders[face]];
        return face;
    }

    const Surface& m_surface;
    const FaceSet& m_faces;
    std::vector<glm::vec3> m_normals;
    std::vector<Measures> m_measures;
    std::vector<std::size_t> m_leaders; ///< A union-find forest: the faces of one region share a root.
};

} // namespace

std::vector<SmoothRegion> findSmoothRegions(const Surface& surface, const FaceSet& faces)
{
    return RegionFinder(surface, faces).regions();
}

} // namespace daub
