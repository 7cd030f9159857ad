#include "core/paint/rules/fields/field.h"

#include "core/paint/canvas/canvas.h"
#include "core/paint/canvas/tile_nodes.h"

namespace daub {

Region::Region(const Level& owner, FaceId face)
    : level(owner), surface(face.surface), triangles(owner.triangles(face).begin(), owner.triangles(face).end())
{
    for (const std::uint32_t triangle : triangles)
        bounds.add(boundsOf(level.corners({surface, triangle})));
}

Region::Region(const Level& owner, const FaceMap& map, const Rect& texels)
    : level(owner), surface(map.face().surface), triangles(map.triangles().overlapping(texels.box().grown(paintMargin)))
{
    // The last nodes lie on the texels that follow.
    const Box2 area{glm::dvec2(texels.min) + 0.5, glm::dvec2(texels.max) + 0.5};
    constexpr std::size_t fewTriangles = 4;
    const bool isFlat = level.regionOf(map.face()).isFlat;
    for (const std::uint32_t triangle : triangles) {
        if (!isFlat && triangles.size() > fewTriangles) {
            bounds.add(boundsOf(level.corners({surface, triangle})));
            continue;
        }
        const MappedTriangle mapped = map.mapped(level, triangle);
        for (const glm::dvec2& corner : area.corners())
            bounds.add(mapped.worldAt(corner));
        if (isFlat)
            return;
    }
    const Box3 prism = map.worldBounds(texels.grown(1));
    if (bounds.overlaps(prism))
        bounds = {glm::max(bounds.min, prism.min), glm::min(bounds.max, prism.max)};
}

Places::Places(const Level& level, TriangleId triangle)
    : count(1), origin(interpolate(level.corners(triangle), glm::dvec3(1.0 / 3)))
{
    const glm::vec3 normal =
        unitOr(interpolate(level.surface(triangle.surface).smoothNormals(triangle.triangle), glm::dvec3(1)), {0, 1, 0});
    for (int axis = 0; axis < 3; ++axis)
        std::tie(offsets[axis][0], normals[axis][0]) = std::pair(0.0F, normal[axis]);
    overhangs[0] = 0;
}

Places::Places(const Level& level, const FaceMap& map, const PixelGrid& grid, glm::ivec2 size)
{
    const auto overhang = float(1.5 * grid.step.x / map.texelsPerMetre().x);
    TriangleMemo<std::pair<MappedTriangle, Triangle3>> triangles;
    for (const Span& span : spansOfNodes(map, grid, size)) {
        const auto& [triangle, corners] = triangles.get(span.triangle, [&] {
            return std::pair(map.mapped(level, span.triangle, grid),
                             level.surface(map.face().surface).smoothNormals(span.triangle));
        });
        if (count == 0)
            origin = triangle.worldAt({0, 0});
        const glm::vec3 first = triangle.worldAt(PixelGrid().centreOf(span.begin, span.y)) - origin;
        const glm::vec3 step = triangle.worldFromTexel[0];
        const bool isCurved = corners[0] != corners[1] || corners[0] != corners[2];
        for (int x = span.begin; x < span.end; ++x, ++count) {
            // Beyond the face the normals run on for a little way, so that they meet those of the next.
            const glm::vec3 normal =
                isCurved ? unitOr(interpolate(corners, glm::clamp(triangle.weightsAt(PixelGrid().centreOf(x, span.y)),
                                                                  -1.0, 2.0)),
                                  triangle.normal)
                         : corners[0];
            for (int axis = 0; axis < 3; ++axis) {
                offsets[axis][count] = first[axis] + step[axis] * float(x - span.begin);
                normals[axis][count] = normal[axis];
            }
            overhangs[count] = span.inside ? 0 : overhang;
        }
    }
}

} // namespace daub
