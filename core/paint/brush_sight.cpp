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
        m_screens.emplace_back(corners, glm::dot(m_eye - corners[0], normal) < 0 ? -normal : normal);
    }
}

bool BrushSight::needsRays(const MappedTriangle& triangle) const
{
    const auto reachesBehind = [](const Triangle3& corners, glm::dvec3 origin, glm::dvec3 normal) {
        return std::ranges::any_of(corners,
                                   [&](glm::dvec3 corner) { return glm::dot(origin - corner, normal) > skinMetres; });
    };
    const glm::dvec3 away =
        glm::dot(m_eye - triangle.world[0], triangle.normal) > 0 ? -triangle.normal : triangle.normal;
    const auto mayHide = [&](const auto& screen) {
        return reachesBehind(triangle.world, screen.first[0], screen.second) &&
               reachesBehind(screen.first, triangle.world[0], away);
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

TileSight::TileSight(const BrushSight& sight, const FaceMap& map, TileIndex tile, const std::vector<Span>& spans)
    : m_sight(sight), m_map(map), m_spans(spans), m_texels(tile.texels().clippedTo(map.texels())),
      m_texelMetres(1 / map.texelsPerMetre().x)
{
    // Cells would be too coarse for a small brush, and for the large texels of a low density.
    if (sight.radiusMetres() < 2 * cellSide * m_texelMetres || cellSide * m_texelMetres > 0.13)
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
    for (int x = span.begin; x < span.end; ++x) {
        const int i = x - span.begin;
        if (wanted[i] == current[i])
            continue;
        if (cellAt(triangle, x, span.y) == Verdict::Seen)
            x |= cellSide - 1;
        else if (!sees(triangle, x, span.y))
            wanted[i] = current[i];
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
