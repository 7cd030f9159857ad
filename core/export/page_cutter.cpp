#include "core/export/page_cutter.h"

#include "core/base/parallel.h"
#include "core/level/adjacency.h"

#include <unordered_map>

namespace daub {

namespace {

/// A corner this close to a border counts as on it, which avoids slivers. A page's apron covers the difference.
constexpr double onBorderTexels = 0.25;

struct Corner {
    std::uint32_t point = 0; ///< Corners at the same position have the same point.
    glm::dvec3 weights{};
};

/// A convex part of one triangle.
struct Polygon {
    std::uint32_t triangle = 0;
    std::vector<Corner> corners;
};

using PageList = std::vector<const ExportPage*>;

class Cutter {
public:
    Cutter(const Mesh& mesh, std::span<const ExportPage> pages)
        : m_mesh(mesh), m_firstPage(pages.data()), m_points(mesh.positions.begin(), mesh.positions.end()),
          m_pointOfVertex(weld(m_points)), m_polygons(pages.size() + 1)
    {
    }

    /// `pages` are the painted ones of the triangle's face that may be near it.
    void add(std::uint32_t triangle, const PageList& pages)
    {
        Polygon polygon{triangle};
        for (int corner = 0; corner < 3; ++corner)
            polygon.corners.push_back({m_pointOfVertex[m_mesh.vertexOf(triangle, corner)], glm::dmat3(1)[corner]});
        if (!pages.empty())
            m_texelFromObject = pages.front()->canvas->map->frame().texelFromObject;
        distribute(std::move(polygon), pages, Box2{{}, {}}.grown(std::numeric_limits<double>::infinity()));
    }

    CutSurface finish()
    {
        CutSurface cut{.hasNewVertices = !m_splits.empty()};
        for (std::vector<Polygon>& polygons : m_polygons)
            cut.pages.push_back(triangulated(polygons));
        cut.unpainted = std::move(cut.pages.back());
        cut.pages.pop_back();
        return cut;
    }

private:
    /// The point at which an edge was cut, and how far that is from its lower-numbered end.
    struct Split {
        std::uint32_t point;
        double fraction;
    };
    struct Border {
        int axis;
        int texel;
    };

    glm::dvec2 texelOf(const Corner& corner) const { return m_texelFromObject * glm::dvec4(m_points[corner.point], 1); }

    /// Halves the polygon along page borders until each part lies in one painted page, or in none. `uncut` is what
    /// lies between the cuts so far: however a damaged frame rounds, no border is used twice.
    void distribute(Polygon polygon, const PageList& candidates, const Box2& uncut)
    {
        Box2 bounds;
        for (const Corner& corner : polygon.corners)
            bounds.add(texelOf(corner));
        glm::dvec2 centre = bounds.centre();
        // A corner may lie just beyond the canvas, where no page is.
        if (!candidates.empty())
            centre = glm::clamp(centre, glm::dvec2(0), glm::dvec2(candidates.front()->canvas->map->frame().size));
        const Box2 inner{glm::min(bounds.min + onBorderTexels, centre), glm::max(bounds.max - onBorderTexels, centre)};
        const Box2 cuttable{glm::max(bounds.min + onBorderTexels + 1e-6, uncut.min),
                            glm::min(bounds.max - onBorderTexels - 1e-6, uncut.max)};

        PageList pages;
        std::optional<Border> border;
        double offCentre = std::numeric_limits<double>::infinity();
        for (const ExportPage* page : candidates) {
            const Rect& core = page->page.core;
            if (!core.box().overlaps(inner))
                continue;
            pages.push_back(page);
            for (const Border side : {Border{0, core.min.x}, {0, core.max.x}, {1, core.min.y}, {1, core.max.y}}) {
                const double distance = std::abs(side.texel - centre[side.axis]);
                if (side.texel > cuttable.min[side.axis] && side.texel < cuttable.max[side.axis] &&
                    distance < offCentre) {
                    border = side;
                    offCentre = distance;
                }
            }
        }
        if (border) {
            auto [low, high] = halves(std::move(polygon), *border);
            auto [below, above] = std::pair(uncut, uncut);
            below.max[border->axis] = above.min[border->axis] = border->texel;
            distribute(std::move(low), pages, below);
            distribute(std::move(high), pages, above);
            return;
        }
        const auto home = std::ranges::find_if(
            pages, [&](const ExportPage* page) { return page->page.core.box().distanceTo(centre) == 0; });
        m_polygons[home == pages.end() ? m_polygons.size() - 1 : *home - m_firstPage].push_back(std::move(polygon));
    }

    /// The polygon must reach well to both sides of `border`.
    std::array<Polygon, 2> halves(Polygon polygon, Border border)
    {
        takeInSplits(polygon);
        const auto offset = [&](const Corner& corner) { return texelOf(corner)[border.axis] - border.texel; };
        const auto side = [&](const Corner& corner) {
            return int(offset(corner) > onBorderTexels) - int(offset(corner) < -onBorderTexels);
        };

        // Going round from the lowest corner, the outline crosses the border once each way.
        std::vector<Corner>& corners = polygon.corners;
        std::ranges::rotate(corners, std::ranges::min_element(corners, {}, offset));
        std::array<Polygon, 2> parts{Polygon{polygon.triangle}, Polygon{polygon.triangle}};
        const std::size_t highest = std::ranges::max_element(corners, {}, offset) - corners.begin();
        int current = 0;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Corner& from = corners[index];
            const Corner& to = corners[(index + 1) % corners.size()];
            parts[current].corners.push_back(from);
            const int towards = index < highest ? 1 : 0;
            if (current == towards || side(to) != towards * 2 - 1)
                continue;
            if (side(from) == 0) {
                parts[towards].corners.push_back(from);
            } else {
                const Corner crossing = splitEdge(from, to, offset(from) / (offset(from) - offset(to)));
                parts[0].corners.push_back(crossing);
                parts[1].corners.push_back(crossing);
            }
            current = towards;
        }
        return parts;
    }

    Corner splitEdge(const Corner& from, const Corner& to, double fraction)
    {
        const auto point = std::uint32_t(m_points.size());
        m_points.push_back(glm::mix(m_points[from.point], m_points[to.point], fraction));
        m_splits[std::minmax(from.point, to.point)] = {point, from.point < to.point ? fraction : 1 - fraction};
        return {point, glm::mix(from.weights, to.weights, fraction)};
    }

    /// Adds the corners that cuts of its neighbours have put on the polygon's edges.
    void takeInSplits(Polygon& polygon) const
    {
        std::vector<Corner>& corners = polygon.corners;
        for (std::size_t index = 0; index < corners.size();) {
            const Corner from = corners[index];
            const Corner to = corners[(index + 1) % corners.size()];
            const auto split = m_splits.find(std::minmax(from.point, to.point));
            if (split == m_splits.end()) {
                ++index;
                continue;
            }
            const auto [point, fraction] = split->second;
            corners.insert(
                corners.begin() + std::ptrdiff_t(index) + 1,
                {point, glm::mix(from.weights, to.weights, from.point < to.point ? fraction : 1 - fraction)});
        }
    }

    static bool hasStraightCorner(const std::vector<Corner>& corners)
    {
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const glm::dvec2 here = corners[(index + 1) % corners.size()].weights;
            const glm::dvec2 back = glm::dvec2(corners[index].weights) - here;
            const glm::dvec2 on = glm::dvec2(corners[(index + 2) % corners.size()].weights) - here;
            if (std::abs(cross2(back, on)) <= 1e-6 * glm::length(back) * glm::length(on))
                return true;
        }
        return false;
    }

    /// A fan from a straight corner, or from one beside it, would hold a triangle with no area. Such a polygon is
    /// fanned from its middle.
    void addMiddle(Polygon& polygon)
    {
        Corner middle{std::uint32_t(m_points.size()), {}};
        glm::dvec3 position(0);
        for (const Corner& corner : polygon.corners) {
            middle.weights += corner.weights / double(polygon.corners.size());
            position += m_points[corner.point] / double(polygon.corners.size());
        }
        m_points.push_back(position);
        polygon.corners.push_back(polygon.corners.front());
        polygon.corners.insert(polygon.corners.begin(), middle);
    }

    MeshPiece triangulated(std::vector<Polygon>& polygons)
    {
        MeshPiece piece;
        std::unordered_map<std::uint64_t, std::uint32_t> known;
        const auto indexOf = [&](std::uint32_t triangle, const Corner& corner) {
            CutVertex vertex{{m_mesh.vertexOf(triangle, 0), m_mesh.vertexOf(triangle, 1), m_mesh.vertexOf(triangle, 2)},
                             corner.weights,
                             m_points[corner.point]};
            std::uint64_t key = (std::uint64_t(triangle) + 1) << 32 | corner.point;
            if (corner.point < m_pointOfVertex.size()) {
                const std::uint32_t original = vertex.sources[int(corner.weights.y + 2 * corner.weights.z)];
                vertex = {{original, original, original}, {1, 0, 0}, m_mesh.positions[original]};
                key = original;
            }
            const auto [entry, isNew] = known.try_emplace(key, piece.vertices.size());
            if (isNew)
                piece.vertices.push_back(vertex);
            return entry->second;
        };
        for (Polygon& polygon : polygons) {
            takeInSplits(polygon);
            if (polygon.corners.size() > 3 && hasStraightCorner(polygon.corners))
                addMiddle(polygon);
            for (std::size_t last = 2; last < polygon.corners.size(); ++last)
                for (const std::size_t corner : {std::size_t(0), last - 1, last})
                    piece.indices.push_back(indexOf(polygon.triangle, polygon.corners[corner]));
        }
        return piece;
    }

    const Mesh& m_mesh;
    const ExportPage* m_firstPage;
    std::vector<glm::dvec3> m_points; ///< The mesh's positions, then the new ones.
    std::vector<std::uint32_t> m_pointOfVertex;
    std::map<std::pair<std::uint32_t, std::uint32_t>, Split> m_splits;
    std::vector<std::vector<Polygon>> m_polygons; ///< For each page, and last for the unpainted rest.
    glm::dmat4x2 m_texelFromObject{0};
};

} // namespace

CutSurface cutIntoPages(const Level& level, SurfaceId surface, std::span<const ExportPage> pages)
{
    // A terrain has thousands of pages, so they are found through a tree, each as a triangle that encloses it.
    std::map<FaceId, std::vector<NumberedTriangle>> outlines;
    for (std::uint32_t index = 0; index < pages.size(); ++index) {
        const Box2 core = pages[index].page.core.box().grown(1);
        outlines[pages[index].face()].push_back(
            {{core.min, core.min + core.size() * glm::dvec2(2, 0), core.min + core.size() * glm::dvec2(0, 2)}, index});
    }
    std::map<std::optional<FaceId>, std::pair<const FaceMap*, FlatTriangles>> trees;
    for (auto& [face, triangles] : outlines) {
        const FaceMap* map = pages[triangles.front().number].canvas->map.get();
        trees.try_emplace(face, map, FlatTriangles(triangles));
    }

    const Mesh& mesh = *level.surface(surface).mesh;
    Cutter cutter(mesh, pages);
    for (std::uint32_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        PageList nearby;
        if (const auto tree = trees.find(level.faceOf({surface, triangle})); tree != trees.end()) {
            Box2 bounds;
            for (int corner = 0; corner < 3; ++corner)
                bounds.add(tree->second.first->frame().texelFromObject *
                           glm::dvec4(mesh.positions[mesh.vertexOf(triangle, corner)], 1));
            for (const std::uint32_t index : tree->second.second.overlapping(bounds.grown(1)))
                nearby.push_back(&pages[index]);
            std::ranges::sort(nearby);
        }
        cutter.add(triangle, nearby);
    }
    return cutter.finish();
}

std::map<SurfaceId, std::span<const ExportPage>> pagesBySurface(const std::vector<ExportPage>& pages)
{
    std::map<SurfaceId, std::span<const ExportPage>> groups;
    for (const ExportPage& page : pages) {
        std::span<const ExportPage>& group = groups[page.face().surface];
        group = {group.empty() ? &page : group.data(), group.size() + 1};
    }
    return groups;
}

std::map<SurfaceId, CutSurface> cutSurfaces(const Level& level, const std::vector<ExportPage>& pages,
                                            const Progress& progress)
{
    const std::map groups = pagesBySurface(pages);
    const std::vector jobs(groups.begin(), groups.end());
    std::map<SurfaceId, CutSurface> cuts;
    for (const auto& [surface, own] : jobs)
        cuts[surface] = {};
    parallelFor(jobs.size(), progress, [&](std::size_t index) {
        const auto& [surface, own] = jobs[index];
        cuts.at(surface) = cutIntoPages(level, surface, own);
    });
    return cuts;
}

} // namespace daub
