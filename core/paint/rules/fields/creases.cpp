#include "core/paint/rules/fields/creases.h"

#include "core/base/parallel.h"
#include "core/level/terrain.h"

namespace daub {

namespace {

constexpr double gap = Crease::gapMetres;

struct Facet {
    Triangle3 corners{};
    glm::dvec3 normal{};

    /// How far the corners of `other` lie in front of this facet.
    glm::dvec3 heightsOf(const Facet& other) const
    {
        return normal *
               glm::dmat3(other.corners[0] - corners[0], other.corners[1] - corners[0], other.corners[2] - corners[0]);
    }
};

double highest(glm::dvec3 heights)
{
    return std::max({heights.x, heights.y, heights.z});
}

/// How far the corners of two facets lie in front of each other.
struct Heights {
    Heights(const Facet& first, const Facet& second)
        : ofFirst(second.heightsOf(first)), ofSecond(first.heightsOf(second))
    {
    }

    static constexpr double leastRise = gap / 5;

    bool areConcave() const { return std::min(highest(ofFirst), highest(ofSecond)) > leastRise; }
    bool areConvex() const { return std::max(highest(ofFirst), highest(ofSecond)) <= leastRise; }
    /// Whether each facet comes near the other's plane.
    bool mayMeet() const
    {
        return std::min({highest(ofFirst), highest(-ofFirst), highest(ofSecond), highest(-ofSecond)}) >= -gap;
    }

    glm::dvec3 ofFirst;
    glm::dvec3 ofSecond;
};

/// The part of the line where two facets' planes cross that is near both facets.
std::optional<Crease> meetingOf(const Facet& first, const Facet& second, const Heights& both)
{
    const glm::dvec3 direction = glm::normalize(glm::cross(first.normal, second.normal));
    const glm::dvec3 across = glm::cross(direction, first.normal);
    const glm::dvec3 origin =
        first.corners[0] +
        across * (glm::dot(second.corners[0] - first.corners[0], second.normal) / glm::dot(across, second.normal));

    Box<1> shared{Box<1>::Point(-1e30), Box<1>::Point(1e30)};
    for (const auto& [own, heights] : {std::tie(first, both.ofFirst), std::tie(second, both.ofSecond)}) {
        // A facet that stops short of the other's plane is cut where it comes nearest.
        const double nearest = std::clamp(0.0, -highest(-heights), highest(heights));
        constexpr double roundingMetres = 1e-4;
        Box<1> cut;
        for (int corner = 0; corner < 3; ++corner) {
            const int next = (corner + 1) % 3;
            const auto add = [&](glm::dvec3 point) { cut.add(Box<1>::Point(glm::dot(point - origin, direction))); };
            if (std::abs(heights[corner] - nearest) < roundingMetres)
                add(own.corners[corner]);
            else if ((heights[corner] - nearest) * (heights[next] - nearest) < 0)
                add(glm::mix(own.corners[corner], own.corners[next],
                             (heights[corner] - nearest) / (heights[corner] - heights[next])));
        }
        shared = {glm::max(shared.min, cut.min), glm::min(shared.max, cut.max)};
    }
    if (shared.size().x < gap / 10)
        return {};
    return Crease{origin + direction * shared.min.x, origin + direction * shared.max.x, {first.normal, second.normal}};
}

class CreaseFinder {
public:
    CreaseFinder(const Level& level, const Visibility& visibility, const std::set<SurfaceId>& terrains)
        : m_level(level), m_visibility(visibility), m_terrains(terrains)
    {
    }

    /// Adds the creases that the leaf's triangles form with each other, and with later triangles.
    void addAround(const BoxTree<TriangleId>::Leaf& leaf, const BoxTree<TriangleId>& triangles)
    {
        static const double straightest = std::cos(glm::radians(Crease::leastDegrees));
        const std::span all = triangles.entries();
        m_leafFacets.clear();
        for (std::size_t entry = leaf.begin; entry < leaf.end; ++entry)
            m_leafFacets.push_back(facetOf(all[entry].item));
        triangles.forEachAfter(leaf.begin, leaf.bounds.grown(gap), [&](std::size_t later) {
            const Box3 reach = all[later].bounds.grown(gap);
            std::optional<Facet> other;
            for (std::size_t entry = leaf.begin; entry < std::min(leaf.end, later); ++entry) {
                if (!all[entry].bounds.overlaps(reach))
                    continue;
                const Facet& own = m_leafFacets[entry - leaf.begin];
                if (!other)
                    other = facetOf(all[later].item);
                const double cosine = glm::dot(own.normal, other->normal);
                // The two sides of a thin sheet make no crease either.
                if (cosine > straightest || cosine < -0.98 || own.normal == glm::dvec3(0) ||
                    other->normal == glm::dvec3(0))
                    continue;
                addBetween(all[entry].item, own, all[later].item, *other);
            }
        });
    }

    std::vector<BoxTree<Crease>::Entry> corners;
    std::vector<BoxTree<Crease>::Entry> edges;

private:
    /// A triangle that can form no creases gets a zero normal.
    Facet facetOf(TriangleId id) const
    {
        const Triangle3 points = m_level.corners(id);
        const double side = m_level.material(id.surface).alphaMode != AlphaMode::Opaque ? 0
                            : m_level.surface(id.surface).isInsideOut                   ? -1
                                                                                        : 1;
        return {points, unitOr(areaVector(points), {}) * side};
    }

    /// Whether two facets are wide, and shaded as one curved surface, as on a coarse terrain. A bevel is narrow.
    bool rollsOn(TriangleId firstId, const Facet& first, TriangleId secondId, const Facet& second) const
    {
        constexpr double wideMetres = 0.15;
        constexpr double sharpestCosine = 0.25;
        if (firstId.surface != secondId.surface || glm::dot(first.normal, second.normal) < sharpestCosine ||
            std::min(highest(glm::abs(first.heightsOf(second))), highest(glm::abs(second.heightsOf(first)))) <
                wideMetres)
            return false;
        const Triangle3 ours = m_level.surface(firstId.surface).smoothNormals(firstId.triangle);
        const Triangle3 theirs = m_level.surface(firstId.surface).smoothNormals(secondId.triangle);
        for (int pair = 0; pair < 9; ++pair)
            if (first.corners[pair / 3] == second.corners[pair % 3] &&
                glm::dot(ours[pair / 3], theirs[pair % 3]) > 0.99)
                return true;
        return false;
    }

    /// Whether both surfaces are terrains, or parts of one object that has a terrain.
    bool areOneTerrain(SurfaceId first, SurfaceId second) const
    {
        const std::size_t terrains = m_terrains.count(first) + m_terrains.count(second);
        return terrains >= (m_level.surface(first).node == m_level.surface(second).node ? 1U : 2U);
    }

    bool isFoot(const Crease& corner) const
    {
        constexpr double leastMetres = 0.3;
        const auto [wall, floor] = std::ranges::minmax(corner.normals, {}, [](glm::dvec3 normal) { return normal.y; });
        const Ray down{(corner.from + corner.to) / 2.0 + (wall + floor) * leastMetres, -floor};
        return floor.y > 0.7 && std::abs(wall.y) < 0.5 &&
               m_level.rays().isBlocked(down, 2 * leastMetres, m_visibility) &&
               m_level.rays().isBlocked({down.origin, -wall}, 1.6 * leastMetres, m_visibility);
    }

    void addBetween(TriangleId firstId, const Facet& first, TriangleId secondId, const Facet& second)
    {
        const Heights heights(first, second);
        if (!heights.mayMeet() || !(heights.areConcave() || heights.areConvex()))
            return;
        std::optional<Crease> crease = meetingOf(first, second, heights);
        if (!crease || rollsOn(firstId, first, secondId, second))
            return;
        // An upright facet is a wall that has been joined to the terrain's mesh.
        constexpr double uprightY = 0.02;
        crease->isInTerrain = areOneTerrain(firstId.surface, secondId.surface) &&
                              std::min(std::abs(first.normal.y), std::abs(second.normal.y)) > uprightY;
        if (heights.areConcave())
            addOpenParts(corners, *crease, &CreaseFinder::isOpenCorner);
        else
            addOpenParts(edges, *crease, &CreaseFinder::isOpenEdge);
    }

    std::optional<SurfacePoint> hitFrom(glm::dvec3 point, glm::dvec3 direction) const
    {
        // What lies deeper than this in a solid does little harm.
        constexpr double deepestMetres = 1;
        return m_level.rays().firstHit({point, glm::normalize(direction)}, deepestMetres, m_visibility);
    }

    /// One ray is not enough to show that a place is inside a solid, since a shelf may be a single sheet.
    bool meetsBack(glm::dvec3 point, glm::dvec3 direction) const
    {
        const std::optional<SurfacePoint> hit = hitFrom(point, direction);
        return hit && m_level.isInside(*hit);
    }

    /// Where slabs lie side by side on the ground, the foot of each is inside the next.
    bool isOpenCorner(const Crease& corner, glm::dvec3 point) const
    {
        const glm::dvec3 outwards = corner.normals[0] + corner.normals[1];
        const glm::dvec3 start = point + glm::normalize(outwards) * gap;
        return !meetsBack(start, outwards) ||
               !(meetsBack(start, corner.normals[0]) || meetsBack(start, corner.normals[1]));
    }

    /// Where two blocks lie side by side, or one stands on a floor or is sunk into it, their edges are shut in.
    bool isOpenEdge(const Crease& edge, glm::dvec3 point) const
    {
        const auto isShut = [&](glm::dvec3 normal, glm::dvec3 other) {
            const glm::dvec3 beyond = point + glm::normalize(other - normal * glm::dot(other, normal)) * (gap * 1.5);
            const std::optional<SurfacePoint> hit = hitFrom(beyond + normal * gap, -normal);
            return hit && (glm::dot(beyond - hit->position, normal) < gap / 2 ||
                           (m_level.isInside(*hit) && meetsBack(beyond, other - normal)));
        };
        return !isShut(edge.normals[0], edge.normals[1]) && !isShut(edge.normals[1], edge.normals[0]);
    }

    void addOpenParts(std::vector<BoxTree<Crease>::Entry>& list, const Crease& whole,
                      bool (CreaseFinder::*isOpen)(const Crease&, glm::dvec3) const)
    {
        constexpr double stepMetres = 0.25;
        const int steps = int(std::clamp(std::ceil(glm::distance(whole.from, whole.to) / stepMetres), 1.0, 64.0));
        const auto at = [&](double step) { return glm::mix(whole.from, whole.to, step / steps); };
        for (int step = 0, start = 0; step <= steps; ++step) {
            if (step < steps && (this->*isOpen)(whole, at(step + 0.5)))
                continue;
            if (Crease part{at(start), at(step), whole.normals, false, whole.isInTerrain}; start < step) {
                part.isFoot = &list == &corners && isFoot(part);
                list.push_back({{glm::min(part.from, part.to), glm::max(part.from, part.to)}, part});
            }
            start = step + 1;
        }
    }

    const Level& m_level;
    const Visibility& m_visibility;
    const std::set<SurfaceId>& m_terrains;
    std::vector<Facet> m_leafFacets;
};

} // namespace

Creases findCreases(const Level& level, const BoxTree<TriangleId>& triangles, const Visibility& visibility,
                    const Progress& progress)
{
    constexpr std::size_t batch = 128;
    const std::vector<BoxTree<TriangleId>::Leaf> leaves = triangles.leaves();
    const std::set<SurfaceId> terrains = terrainsOf(level);
    std::vector finders((leaves.size() + batch - 1) / batch, CreaseFinder(level, visibility, terrains));
    parallelForBatches(leaves.size(), batch, {}, [&](std::size_t index) {
        progress.throwIfCancelled();
        finders[index / batch].addAround(leaves[index], triangles);
    });

    CreaseFinder found(level, visibility, terrains);
    for (const CreaseFinder& finder : finders) {
        std::ranges::copy(finder.corners, std::back_inserter(found.corners));
        std::ranges::copy(finder.edges, std::back_inserter(found.edges));
    }
    Creases creases{BoxTree<Crease>({}), BoxTree<Crease>({})};
    parallelFor(2, [&](std::size_t kind) {
        (kind == 0 ? creases.corners : creases.edges) =
            BoxTree<Crease>(std::move(kind == 0 ? found.corners : found.edges));
    });
    return creases;
}

} // namespace daub
