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
    : surface(&level.surface(triangle.surface)), spans{{0, 0, 1, triangle.triangle}}, count(1),
      origin(interpolate(level.corners(triangle), glm::dvec3(1.0 / 3)))
{
    const glm::vec3 normal =
        unitOr(interpolate(level.surface(triangle.surface).smoothNormals(triangle.triangle), glm::dvec3(1)), {0, 1, 0});
    for (int axis = 0; axis < 3; ++axis)
        std::tie(offsets[axis][0], normals[axis][0]) = std::pair(0.0F, normal[axis]);
    overhangs[0] = 0;
}

Places::Places(const Level& level, const FaceMap& map, const PixelGrid& grid, glm::ivec2 size)
    : surface(&level.surface(map.face().surface)), spans(spansOfNodes(map, grid, size))
{
    const auto overhang = float(1.5 * grid.step.x / map.texelsPerMetre().x);
    TriangleMemo<std::pair<MappedTriangle, glm::mat3>> triangles;
    for (const Span& span : spans) {
        const auto& [triangle, corners] = triangles.get(span.triangle, [&] {
            const auto [a, b, c] = level.surface(map.face().surface).smoothNormals(span.triangle);
            return std::pair(map.mapped(level, span.triangle, grid), glm::mat3(a, b, c));
        });
        if (count == 0)
            origin = triangle.worldAt({0, 0});
        const glm::vec3 first = triangle.worldAt(PixelGrid().centreOf(span.begin, span.y)) - origin;
        const glm::vec3 step = triangle.worldFromTexel[0];
        const int length = span.end - span.begin;
        for (int axis = 0; axis < 3; ++axis)
            for (int x = 0; x < length; ++x)
                offsets[axis][count + x] = first[axis] + step[axis] * float(x);
        std::fill_n(overhangs.begin() + count, length, span.inside ? 0 : overhang);

        // Beyond the face the normals run on for a little way, so that they meet those of the next.
        const bool isCurved = corners[0] != corners[1] || corners[0] != corners[2];
        const glm::vec3 firstWeights = triangle.weightsAt(PixelGrid().centreOf(span.begin, span.y));
        const glm::vec3 weightsPerNode = triangle.weightsFromTexel[0];
        glm::vec3 normal = corners[0];
        for (int x = 0; x < length; ++x, ++count) {
            if (isCurved) {
                normal = corners * glm::clamp(firstWeights + weightsPerNode * float(x), -1.0F, 2.0F);
                const float squared = glm::dot(normal, normal);
                normal = squared > 1e-20F ? normal * (1 / std::sqrt(squared)) : glm::vec3(triangle.normal);
            }
            std::tie(normals[0][count], normals[1][count], normals[2][count]) = std::tie(normal.x, normal.y, normal.z);
        }
    }
}

} // namespace daub
