#include "core/paint/canvas/tile_nodes.h"

#include "core/base/small_list.h"
#include "core/paint/canvas/canvas.h"

namespace daub {

namespace {

/// Gives each node that lies in none of `spans` the triangle of a neighbouring span.
std::vector<Span> spreadOverTile(const std::vector<Span>& spans, glm::ivec2 size)
{
    std::vector<Span> all;
    all.reserve(spans.size() * 2 + size.y);
    auto next = spans.begin();
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; x = all.back().end) {
            const bool isInRow = next != spans.end() && next->y == y;
            const std::uint32_t triangle = isInRow || all.empty() ? next->triangle : all.back().triangle;
            all.push_back(isInRow && next->begin == x ? *next++
                                                      : Span{y, x, isInRow ? next->begin : size.x, triangle, false});
        }
    }
    return all;
}

} // namespace

std::vector<Span> spansOfNodes(const FaceMap& map, const PixelGrid& grid, glm::ivec2 size)
{
    const auto spansWithin = [&](double margin) { return map.triangles().rasterise({{0, 0}, size}, margin, grid); };
    const auto holdAll = [&](const std::vector<Span>& spans) {
        int covered = 0;
        for (const Span& span : spans)
            covered += span.end - span.begin;
        return covered == size.x * size.y;
    };
    // Within a large face the margin is not needed, and brings in many more triangles.
    constexpr std::size_t manyTriangles = 64;
    const Box2 area{grid.centreOf(0, 0) - 0.5, grid.centreOf(size.x - 1, size.y - 1) - 0.5};
    if (map.triangles().size() > manyTriangles && glm::all(glm::lessThan(area.max, glm::dvec2(map.frame().size))))
        if (std::vector<Span> spans = spansWithin(0.01); holdAll(spans))
            return spans;
    if (!map.triangles().covers(area.grown(paintMargin)))
        return {};
    std::vector<Span> spans = spansWithin(1 + paintMargin / grid.step.x);
    if (spans.empty() || holdAll(spans))
        return spans;
    return spreadOverTile(spans, size);
}

TileNodes::TileNodes(const Level& owner, const FaceMap& map, TileIndex index, int atLevel)
    : level(atLevel), spans(spansOfNodes(map, nodeGrid(index, atLevel), glm::ivec2(nodesAt(atLevel))))
{
    SmallList<std::uint32_t, 16> numbers;
    for (Span& span : spans) {
        const auto position = std::ranges::find(numbers, span.triangle) - numbers.begin();
        if (position == numbers.size()) {
            numbers.append(span.triangle);
            triangles.append(map.mapped(owner, span.triangle, nodeGrid(index, level)));
            origin = triangles.front().worldAt({0, 0});
        }
        span.triangle = std::uint32_t(position);
        const MappedTriangle& triangle = triangles[span.triangle];
        const glm::vec3 step = triangle.worldFromTexel[0];
        glm::vec3 place = triangle.worldAt(PixelGrid().centreOf(span.begin, span.y)) - origin;
        for (int node = span.y * side() + span.begin; node < span.y * side() + span.end; ++node, place += step) {
            std::tie(offsets[0][node], offsets[1][node], offsets[2][node]) = std::tie(place.x, place.y, place.z);
            isOnFace[node] = span.inside;
        }
    }
}

} // namespace daub
