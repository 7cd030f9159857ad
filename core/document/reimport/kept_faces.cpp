#include "core/document/reimport/kept_faces.h"

#include "core/base/parallel.h"

namespace daub {

namespace {

/// A painted face, with those of its triangles on one new surface that have kept their shape.
struct Remnant {
    const Canvas* canvas = nullptr;
    glm::dmat4 motion{1};
    TriangleList triangles;
};

class FaceKeeper {
public:
    FaceKeeper(const LevelMatch& match, SurfaceId surface, std::vector<Remnant> remnants)
        : m_match(match), m_level(match.after()), m_surface(surface), m_remnants(std::move(remnants)),
          m_holders(m_level.surface(surface).mesh->triangleCount())
    {
        for (Remnant& remnant : m_remnants)
            for (const std::uint32_t triangle : remnant.triangles)
                m_holders[triangle] = &remnant;
    }

    std::vector<TriangleList> faces()
    {
        for (const FaceId face : m_level.faces(m_surface))
            adoptChangedTriangles(face);
        std::vector<TriangleList> lists;
        bool areAllAsFound = true;
        for (Remnant& remnant : m_remnants) {
            std::ranges::sort(remnant.triangles);
            areAllAsFound = areAllAsFound &&
                            std::ranges::equal(remnant.triangles, m_level.triangles({m_surface, remnant.triangles[0]}));
            lists.push_back(std::move(remnant.triangles));
        }
        return areAllAsFound ? std::vector<TriangleList>() : lists;
    }

private:
    /// A triangle that has changed stays in its old face, and a new one joins the old face around it, if they fit in.
    void adoptChangedTriangles(FaceId face)
    {
        std::map<Remnant*, int> counts;
        for (const std::uint32_t triangle : m_level.triangles(face))
            if (m_holders[triangle])
                ++counts[m_holders[triangle]];
        if (counts.empty())
            return;
        Remnant* largest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
        for (const std::uint32_t triangle : m_level.triangles(face)) {
            if (m_holders[triangle])
                continue;
            Remnant* home = largest;
            if (const std::optional<TriangleLink>& link = m_match.earlierOf({m_surface, triangle})) {
                const auto own =
                    std::ranges::find(counts, m_match.before().faceOf(link->triangle), [](const auto& entry) {
                        return std::optional(entry.first->canvas->map->face());
                    });
                home = own == counts.end() ? nullptr : own->first;
            }
            if (home && fitsInto(*home, triangle))
                home->triangles.push_back(triangle);
        }
    }

    /// Whether the triangle faces the way of the old canvas, and does not lie over a part of it that has stayed.
    bool fitsInto(const Remnant& remnant, std::uint32_t triangle) const
    {
        constexpr double leastCosine = 0.8;
        const FaceMap& map = *remnant.canvas->map;
        Triangle3 corners = m_level.corners({m_surface, triangle});
        for (const glm::dmat4 back = glm::inverse(remnant.motion); glm::dvec3 & corner : corners)
            corner = transformPoint(back, corner);
        const auto [alongX, alongY] = map.texelGradients();
        const glm::dvec3 axis = unitOr(glm::cross(alongX, alongY), {});
        if (std::abs(glm::dot(unitOr(areaVector(corners), axis), axis)) < leastCosine)
            return false;
        const glm::dvec2 middle = map.texelAt(middleOf(corners));
        return std::ranges::none_of(
            map.triangles().overlapping(Box2{middle, middle}.grown(1e-3)), [&](std::uint32_t old) {
                const std::optional<TriangleLink>& later = m_match.laterOf(TriangleId{map.face().surface, old});
                return later && later->triangle.surface == m_surface && m_holders[later->triangle.triangle] == &remnant;
            });
    }

    const LevelMatch& m_match;
    const Level& m_level;
    SurfaceId m_surface;
    std::vector<Remnant> m_remnants;
    std::vector<Remnant*> m_holders; ///< For each triangle that has kept its shape.
};

} // namespace

GivenFaces keptFaces(const LevelMatch& match, const Paint& paint)
{
    std::vector<std::vector<Remnant>> remnants(match.after().surfaces().size());
    for (const auto& [face, canvas] : paint.canvases) {
        const glm::dmat4 motion = match.motionOf(face);
        for (const std::uint32_t triangle : match.before().triangles(face)) {
            const TriangleId old{face.surface, triangle};
            const std::optional<TriangleLink>& later = match.laterOf(old);
            if (!later || !movesOnto(motion, match.before().corners(old), match.whereabouts(old)))
                continue;
            std::vector<Remnant>& own = remnants[later->triangle.surface.value];
            if (own.empty() || own.back().canvas != &canvas)
                own.push_back({&canvas, motion});
            own.back().triangles.push_back(later->triangle.triangle);
        }
    }

    std::vector<std::vector<TriangleList>> faces(remnants.size());
    parallelFor(remnants.size(), [&](std::size_t index) {
        if (!remnants[index].empty())
            faces[index] = FaceKeeper(match, {std::uint32_t(index)}, std::move(remnants[index])).faces();
    });
    GivenFaces given;
    for (std::size_t index = 0; const Surface& surface : match.after().surfaces())
        if (std::vector<TriangleList>& own = faces[index++]; !own.empty())
            given[{surface.node, surface.primitive}] = std::move(own);
    return given;
}

} // namespace daub
