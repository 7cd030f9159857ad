#include "core/paint/sight/node_sight.h"

#include "core/base/small_list.h"

namespace daub {

NodeSight::NodeSight(const TileNodes& nodes, int latticeLevel, double texelMetres)
    : m_nodes(nodes), m_stride(1 << (latticeLevel - nodes.level)), m_side(nodesAt(latticeLevel)),
      m_texelMetres(texelMetres)
{
    const int between = m_stride - 1;
    for (const Span& span : nodes.spans) {
        const MappedTriangle& triangle = nodes.triangles[span.triangle];
        for (int x = (span.begin + between) & ~between; (span.y & between) == 0 && x < span.end; x += m_stride) {
            const glm::dvec2 node = PixelGrid().centreOf(x, span.y);
            m_points.append({node, triangle.worldAt(node), span.triangle, span.inside, span.inside});
        }
    }
    if (std::ranges::none_of(m_points, &Point::isOnFace))
        moveOntoSliver();
}

void NodeSight::moveOntoSliver()
{
    double nearest = INFINITY;
    for (Point& point : m_points) {
        // A ray to the very edge would graze the next face.
        const MappedTriangle& triangle = m_nodes.triangles[point.triangle];
        const glm::dvec3 weights = glm::mix(clampedWeights(triangle.weightsAt(point.node)), glm::dvec3(1.0 / 3), 0.05);
        const glm::dvec3 beside = std::exchange(point.position, interpolate(triangle.world, weights));
        point.movedMetres = glm::distance(beside, point.position);
        nearest = std::min(nearest, point.movedMetres);
    }
    const double furthest = nearest + spacingOn(m_nodes.triangles.front()) / 2;
    for (Point& point : m_points)
        point.isTried = point.movedMetres <= furthest;
}

NodeSight::Verdict NodeSight::dim(const BrushSight& sight, const Material& material, NodesOf<float>& coverage)
{
    const Box2 nodes{glm::dvec2(0), glm::dvec2(m_nodes.side())};
    SmallList<std::pair<bool, bool>, 8> facingAndRays;
    for (const MappedTriangle& triangle : m_nodes.triangles)
        facingAndRays.append({sight.faces(triangle.world, material), sight.needsRays(triangle, nodes)});
    for (Point& point : m_points) {
        const auto [isFacing, needsRays] = facingAndRays[point.triangle];
        point.needsRays = isFacing && needsRays && point.isTried;
        point.share = isFacing && (!point.needsRays || sight.sees(point.position, m_texelMetres)) ? 1 : 0;
    }
    if (std::ranges::count(m_points, 0, &Point::share) > 0)
        spreadBeyondFace();
    const auto seen = std::ranges::count(m_points, 1, &Point::share);
    if (seen == m_points.size())
        return Verdict::Seen;
    const int side = m_nodes.side();
    if (seen == 0) {
        std::fill_n(coverage.begin(), side * side, 0.0F);
        return Verdict::Hidden;
    }
    if (!softenEdge(sight))
        return Verdict::Contact;

    for (int row = 0, node = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const glm::vec2 place = glm::vec2(column, row) / float(m_stride);
            const glm::ivec2 cell = glm::min(glm::ivec2(place), m_side - 2);
            const glm::vec2 way = place - glm::vec2(cell);
            const auto along = [&](int y) {
                return glm::mix(m_points[y * m_side + cell.x].share, m_points[y * m_side + cell.x + 1].share, way.x);
            };
            coverage[node++] *= glm::mix(along(cell.y), along(cell.y + 1), way.y);
        }
    }
    return Verdict::Shadow;
}

void NodeSight::spreadBeyondFace()
{
    SmallList<std::pair<glm::ivec2, float>, 81> tried;
    const auto forEachPoint = [this](const auto& visit) {
        for (int row = 0; row < m_side; ++row)
            for (int column = 0; column < m_side; ++column)
                visit(glm::ivec2(column, row), m_points[row * m_side + column]);
    };
    forEachPoint([&](glm::ivec2 place, const Point& point) {
        if (point.isTried)
            tried.append({place, point.share});
    });
    forEachPoint([&](glm::ivec2 place, Point& point) {
        const auto squaredDistance = [place](const auto& other) {
            const glm::ivec2 way = other.first - place;
            return way.x * way.x + way.y * way.y;
        };
        if (!point.isTried)
            point.share = std::ranges::min_element(tried, {}, squaredDistance)->second;
    });
}

bool NodeSight::softenEdge(const BrushSight& sight)
{
    NodesOf<bool> isOnEdge{};
    for (int index = 0; index < m_points.size(); ++index) {
        for (const int next : {index % m_side + 1 < m_side ? index + 1 : index,
                               index + m_side < m_points.size() ? index + m_side : index}) {
            const auto& [first, second] = std::tie(m_points[index], m_points[next]);
            if (first.share == second.share || !first.isOnFace || !second.isOnFace)
                continue;
            if (first.share > 0 ? isContactBetween(sight, first, second) : isContactBetween(sight, second, first))
                return false;
            isOnEdge[index] = isOnEdge[next] = true;
        }
    }
    // The points on the tile's border stay as they are, since the next tile must agree with them.
    for (int row = 1; row + 1 < m_side; ++row)
        for (int column = 1; column + 1 < m_side; ++column)
            if (Point& point = m_points[row * m_side + column]; isOnEdge[row * m_side + column] && point.needsRays)
                point.share = shareAround(sight, point);
    return true;
}

bool NodeSight::isContactBetween(const BrushSight& sight, const Point& seen, const Point& hidden) const
{
    // An occluder stands between the two points, or is lower than the lift and lies on the hidden point. The lift
    // clears any bump that one face can have.
    const MappedTriangle& triangle = m_nodes.triangles[seen.triangle];
    const glm::dvec3 up = sight.sideOf(seen.position, triangle.normal);
    const glm::dvec3 lift = up * spacingOn(triangle) * 0.35;
    return hidden.needsRays &&
           (sight.isBlockedBetween(seen.position + lift, hidden.position + lift) ||
            sight.isBlockedBetween(hidden.position + up * m_texelMetres / 4.0, hidden.position + lift));
}

float NodeSight::shareAround(const BrushSight& sight, const Point& point) const
{
    const glm::dmat2x3 steps = glm::dmat2x3(m_nodes.triangles[point.triangle].worldFromTexel) * (m_stride / 8.0);
    // A rotated grid: no two samples share a row or a column.
    float share = 0;
    for (const glm::dvec2 place : {glm::dvec2(-3, -1), {1, -3}, {3, 1}, {-1, 3}})
        share += sight.sees(point.position + steps * place, m_texelMetres) ? 0.25F : 0;
    return share;
}

} // namespace daub
