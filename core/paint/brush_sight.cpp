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
}

bool BrushSight::faces(const MappedTriangle& triangle, const Material& material) const
{
    const double height = glm::dot(m_eye - triangle.world[0], triangle.normal);
    return (material.doubleSided ? std::abs(height) : height) > skinMetres / 2;
}

bool BrushSight::sees(const MappedTriangle& triangle, glm::dvec2 texel, double texelMetres) const
{
    const glm::dvec3 toTexel = interpolate(triangle.world, clampedWeights(triangle.weightsAt(texel))) - m_eye;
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
    const int column = (x - m_texels.min.x) / cellSide;
    const int row = (y - m_texels.min.y) / cellSide;
    Verdict& cell = m_cells[row * cells + column];
    if (cell == Verdict::Untested) {
        const Verdict first = corner(column, row);
        const bool agree = corner(column + 1, row) == first && corner(column, row + 1) == first &&
                           corner(column + 1, row + 1) == first;
        cell = agree ? first : Verdict::Mixed;
    }
    return cell == Verdict::Mixed ? m_sight.sees(triangle, PixelGrid().centreOf(x, y), m_texelMetres)
                                  : cell == Verdict::Seen;
}

TileSight::Verdict TileSight::corner(int column, int row)
{
    Verdict& verdict = m_corners[row * (cells + 1) + column];
    if (verdict != Verdict::Untested)
        return verdict;
    const glm::ivec2 texel = glm::min(m_texels.min + glm::ivec2(column, row) * cellSide, m_texels.max - 1);
    const auto span = std::ranges::upper_bound(m_spans, std::pair(texel.y, texel.x), {},
                                               [](const Span& run) { return std::pair(run.y, run.end); });
    if (span == m_spans.end() || span->y != texel.y || span->begin > texel.x)
        return verdict = Verdict::Mixed;
    const bool seen = m_sight.sees(m_map.mapped(m_sight.level(), span->triangle),
                                   PixelGrid().centreOf(texel.x, texel.y), m_texelMetres);
    return verdict = seen ? Verdict::Seen : Verdict::Hidden;
}

} // namespace daub
