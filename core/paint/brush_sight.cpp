#include "core/paint/brush_sight.h"

#include <cmath>

namespace daub {

namespace {

/// Surfaces closer together than this count as one.
constexpr double skinMetres = 0.0005;

} // namespace

BrushSight::BrushSight(const Level& level, const Visibility& visibility, const SurfacePoint& point, double radiusMetres,
                       const std::vector<TriangleId>& nearby)
    : m_level(level), m_visibility(visibility), m_radiusMetres(radiusMetres)
{
    const Ray upwards{point.position + point.normal * skinMetres, point.normal};
    m_eye = upwards.at(level.rays().freeDistance(upwards, 2 * radiusMetres, visibility) / 2);
    m_needsRays = std::ranges::any_of(nearby, [&](TriangleId id) {
        return std::ranges::any_of(level.corners(id), [&](glm::dvec3 corner) {
            return std::abs(glm::dot(corner - point.position, point.normal)) > skinMetres;
        });
    });

    constexpr std::size_t mostScreens = 128;
    for (std::size_t index = 0; m_needsRays && nearby.size() <= mostScreens && index < nearby.size(); ++index) {
        const Triangle3 corners = level.corners(nearby[index]);
        const glm::dvec3 normal = unitOr(areaVector(corners), {});
        const double towardsEye = glm::dot(m_eye - corners[0], normal) < 0 ? -1 : 1;
        Screen& screen = m_screens.emplace_back(Screen{corners, normal * towardsEye, {}});
        for (int edge = 0; edge < 3; ++edge)
            screen.sides[edge] =
                unitOr(glm::cross(corners[edge] - m_eye, corners[(edge + 1) % 3] - m_eye), {}) * towardsEye;
    }
}

bool BrushSight::needsRays(const MappedTriangle& triangle, const std::optional<Box2>& texels) const
{
    const auto reachesBehind = [](const Triangle3& corners, glm::dvec3 origin, glm::dvec3 normal) {
        return std::ranges::any_of(corners,
                                   [&](glm::dvec3 corner) { return glm::dot(origin - corner, normal) > skinMetres; });
    };
    const glm::dvec3 away =
        glm::dot(m_eye - triangle.world[0], triangle.normal) > 0 ? -triangle.normal : triangle.normal;
    // A ball round the part, from the eye.
    const glm::dvec3 centre = texels ? triangle.worldAt(texels->centre()) - m_eye : glm::dvec3(0);
    const auto halfDiagonal = [&](double flip) {
        return glm::length(triangle.worldFromTexel * glm::dvec3(texels->size() * glm::dvec2(0.5, flip / 2), 0));
    };
    const double radius = texels ? std::max(halfDiagonal(1), halfDiagonal(-1)) : INFINITY;
    const auto mayHide = [&](const Screen& screen) {
        return std::ranges::all_of(screen.sides, [&](glm::dvec3 side) { return glm::dot(centre, side) < radius; }) &&
               glm::dot(centre + m_eye - screen.corners[0], screen.normal) < radius &&
               reachesBehind(triangle.world, screen.corners[0], screen.normal) &&
               reachesBehind(screen.corners, triangle.world[0], away);
    };
    return m_needsRays && (m_screens.empty() || std::ranges::any_of(m_screens, mayHide));
}

bool BrushSight::faces(const Triangle3& corners, const Material& material) const
{
    const double height = glm::dot(m_eye - corners[0], unitOr(areaVector(corners), {}));
    return (material.doubleSided ? std::abs(height) : height) > skinMetres / 2;
}

bool BrushSight::sees(const MappedTriangle& triangle, glm::dvec2 texel, double texelMetres) const
{
    return sees(interpolate(triangle.world, clampedWeights(triangle.weightsAt(texel))), texelMetres);
}

bool BrushSight::sees(glm::dvec3 point, double texelMetres) const
{
    const glm::dvec3 toTexel = point - m_eye;
    const double distance = glm::length(toTexel);
    // Stopping a texel short lets paint just under the foot of a wall, where it would otherwise leave a bare line.
    const double shortOf = std::clamp(texelMetres, 2 * skinMetres, 0.01);
    return distance <= shortOf ||
           !m_level.rays().isBlocked({m_eye, toTexel / distance}, distance - shortOf, m_visibility);
}

bool BrushSight::isBlockedBetween(glm::dvec3 from, glm::dvec3 to) const
{
    const double distance = glm::distance(from, to);
    return distance > skinMetres && m_level.rays().isBlocked({from, (to - from) / distance}, distance, m_visibility);
}

TileSight::TileSight(const BrushSight& sight, const FaceMap& map, TileIndex tile, const std::vector<Span>& spans)
    : m_sight(sight), m_map(map), m_spans(spans), m_texels(tile.texels().clippedTo(map.texels())),
      m_texelMetres(1 / map.texelsPerMetre().x),
      m_hasCells(sight.radiusMetres() >= 2 * cellSide * m_texelMetres && cellSide * m_texelMetres <= 0.13)
{
    if (!m_hasCells)
        m_cells.fill(Verdict::Mixed);
}

bool TileSight::sees(const MappedTriangle& triangle, int x, int y)
{
    const Verdict cell = cellAt(triangle, x, y);
    return cell == Verdict::Mixed ? m_sight.sees(triangle, PixelGrid().centreOf(x, y), m_texelMetres)
                                  : cell == Verdict::Seen;
}

void TileSight::keepUnseen(const MappedTriangle& triangle, const Span& span, const std::uint8_t* current,
                           std::uint8_t* wanted)
{
    const auto changes = [&](int x) { return wanted[x - span.begin] != current[x - span.begin]; };
    const auto keep = [&](int begin, int end) {
        std::copy(current + (begin - span.begin), current + (end - span.begin), wanted + (begin - span.begin));
    };
    const auto seesAt = [&](int x) { return sees(triangle, x, span.y); };
    for (int first = span.begin, end = 0; first < span.end; first = end) {
        end = changes(first) && m_hasCells ? std::min((first | (cellSide - 1)) + 1, span.end) : first + 1;
        if (!changes(first))
            continue;
        // One edge at most is taken to cross a row of a cell.
        const bool seesFirst = seesAt(first);
        int edge = first + 1 < end && seesAt(end - 1) != seesFirst ? end - 1 : end;
        for (int alike = first; edge < end && edge - alike > 1;) {
            const int middle = (alike + edge) / 2;
            (seesAt(middle) == seesFirst ? alike : edge) = middle;
        }
        seesFirst ? keep(edge, end) : keep(first, edge);
    }
}

TileSight::Verdict TileSight::cellAt(const MappedTriangle& triangle, int x, int y)
{
    const int column = (x - m_texels.min.x) / cellSide;
    const int row = (y - m_texels.min.y) / cellSide;
    Verdict& cell = m_cells[row * cells + column];
    if (cell == Verdict::Untested) {
        const Verdict first = corner(triangle, column, row);
        const bool agree = corner(triangle, column + 1, row) == first && corner(triangle, column, row + 1) == first &&
                           corner(triangle, column + 1, row + 1) == first;
        cell = agree ? first : Verdict::Mixed;
    }
    return cell;
}

TileSight::Verdict TileSight::corner(const MappedTriangle& triangle, int column, int row)
{
    Verdict& verdict = m_corners[row * (cells + 1) + column];
    if (verdict != Verdict::Untested)
        return verdict;
    const glm::ivec2 texel = glm::min(m_texels.min + glm::ivec2(column, row) * cellSide, m_texels.max - 1);
    const auto span = std::ranges::upper_bound(m_spans, std::pair(texel.y, texel.x), {},
                                               [](const Span& run) { return std::pair(run.y, run.end); });
    const bool isOnFace = span != m_spans.end() && span->y == texel.y && span->begin <= texel.x;
    const auto mapped = [&] { return m_map.mapped(m_sight.level(), span->triangle); };
    const bool seen = m_sight.sees(isOnFace ? m_triangles.get(span->triangle, mapped) : triangle,
                                   PixelGrid().centreOf(texel.x, texel.y), m_texelMetres);
    return verdict = seen ? Verdict::Seen : Verdict::Hidden;
}

} // namespace daub
