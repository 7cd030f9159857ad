#include "core/paint/sight/texel_sight.h"

namespace daub {

TexelSight::TexelSight(const BrushSight& sight, const FaceMap& map, TileIndex tile, const std::vector<Span>& spans)
    : m_sight(sight), m_map(map), m_spans(spans), m_texels(tile.texels().clippedTo(map.texels())),
      m_texelMetres(1 / map.texelsPerMetre().x),
      m_hasCells(sight.radiusMetres() >= 2 * cellSide * m_texelMetres && cellSide * m_texelMetres <= 0.13)
{
    if (!m_hasCells)
        m_cells.fill(Verdict::Mixed);
}

bool TexelSight::sees(const MappedTriangle& triangle, int x, int y)
{
    const Verdict cell = cellAt(triangle, x, y);
    return cell == Verdict::Mixed ? m_sight.sees(triangle, PixelGrid().centreOf(x, y), m_texelMetres)
                                  : cell == Verdict::Seen;
}

void TexelSight::keepUnseen(const MappedTriangle& triangle, const Span& span, const std::uint8_t* current,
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
        // At most one shadow edge is assumed to cross a row of a cell.
        const bool seesFirst = seesAt(first);
        int edge = first + 1 < end && seesAt(end - 1) != seesFirst ? end - 1 : end;
        for (int alike = first; edge < end && edge - alike > 1;) {
            const int middle = (alike + edge) / 2;
            (seesAt(middle) == seesFirst ? alike : edge) = middle;
        }
        seesFirst ? keep(edge, end) : keep(first, edge);
    }
}

TexelSight::Verdict TexelSight::cellAt(const MappedTriangle& triangle, int x, int y)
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

TexelSight::Verdict TexelSight::corner(const MappedTriangle& triangle, int column, int row)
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
