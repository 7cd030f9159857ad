#include "core/paint/transfer/resampling.h"

#include "core/base/parallel.h"
#include "core/paint/transfer/tile_resampler.h"

namespace daub {

namespace {

using TileTree = BoxTree<TileIndex, Box2>;

TileTree treeOf(const std::set<TileIndex>& tiles)
{
    std::vector<TileTree::Entry> entries;
    entries.reserve(tiles.size());
    for (const TileIndex index : tiles)
        entries.push_back({index.texels().box(), index});
    return TileTree(std::move(entries));
}

bool haveSameBackgrounds(HandPaint first, const HandPaint& second)
{
    bool areSame = true;
    first.forEachImage(
        [&](const auto& own, const auto& theirs) { areSame = areSame && own.background() == theirs.background(); },
        second);
    return areSame;
}

class Resampler {
public:
    Resampler(const Level& level, const FaceMap& map, const HandPaint& start, Cover cover,
              const std::map<SourceId, HandPaint>& sources, const std::optional<SharedGrid>& grid)
        : m_level(level), m_map(map), m_start(start), m_cover(std::move(cover)), m_sources(sources), m_grid(grid),
          m_gapTexels(std::max(m_cover.gapMetres * map.texelsPerMetre().x, paintMargin))
    {
        std::ranges::stable_sort(m_cover.pieces, {}, &CoverPiece::triangle);
        std::ranges::sort(m_cover.gaps);
    }

    HandPaint run(const Progress& progress) const
    {
        HandPaint result = m_start;
        for (const auto& [id, source] : m_sources) {
            HandPaint::addLayersOf(source.masks, result.masks);
            HandPaint::addLayersOf(source.erasures, result.erasures);
        }
        const std::vector<TileIndex> tiles = changedTiles();
        std::vector<TileSet> made(tiles.size());
        parallelForBatches(tiles.size(), 16, {}, [&](std::size_t job) {
            progress.throwIfCancelled();
            made[job] = resampledTile(result, tiles[job], piecesAround(tiles[job]));
        });
        for (std::size_t job = 0; job < tiles.size(); ++job)
            made[job].putInto(result, tiles[job]);
        return result;
    }

private:
    FlatPiece flattened(const CoverPiece& piece) const
    {
        FlatPiece flat{.sourceTexels = piece.sourceTexels, .source = &m_sources.at(piece.source)};
        std::ranges::transform(piece.world, flat.texels.begin(), [&](glm::dvec3 at) { return m_map.texelAt(at); });
        const auto staysPut = [&](glm::dvec2 here, glm::dvec2 there) {
            return glm::distance(here + glm::dvec2(m_grid->origin), there) < 0.1;
        };
        if (m_grid && m_grid->source == piece.source && std::ranges::equal(flat.texels, flat.sourceTexels, staysPut))
            return {flat.texels, flat.texels, &m_start};
        return flat;
    }

    void mark(const Triangle2& triangle, const Box2& area, std::set<TileIndex>& tiles) const
    {
        const Box2 reach = boundsOf(triangle).grown(paintMargin);
        if (reach.overlaps(area))
            forEachTileInReach(m_map.texels().touchedBy({glm::max(area.min, reach.min), glm::min(area.max, reach.max)}),
                               [&](TileIndex index) {
                                   if (overlaps(triangle, index.texels().box().grown(paintMargin)))
                                       tiles.insert(index);
                               });
    }

    /// Most of a large face is plain, so this goes by the tiles that are stored, and not by area.
    std::vector<TileIndex> changedTiles() const
    {
        std::map<const HandPaint*, std::optional<TileTree>> stored; // None if even the backgrounds differ.
        for (const auto& [id, source] : m_sources)
            stored[&source] =
                haveSameBackgrounds(source, m_start) ? std::optional(treeOf(source.storedTiles())) : std::nullopt;
        std::set<TileIndex> painted = m_start.storedTiles();
        const TileTree startTiles = treeOf(painted);

        std::set<TileIndex> tiles;
        for (const CoverPiece& piece : m_cover.pieces) {
            const FlatPiece flat = flattened(piece);
            if (flat.source == &m_start || !flat.hasArea())
                continue;
            const Box2 reach = boundsOf(flat.texels).grown(paintMargin);
            const std::optional<TileTree>& sourceTiles = stored.at(flat.source);
            if (!sourceTiles) {
                mark(flat.texels, reach, tiles);
                continue;
            }
            startTiles.forEachIn(reach, [&](TileIndex index) { mark(flat.texels, index.texels().box(), tiles); });
            sourceTiles->forEachIn(boundsOf(flat.sourceTexels).grown(1), [&](TileIndex index) {
                mark(flat.texels, flat.areaShowing(index.texels().box().grown(1)), tiles);
            });
        }
        if (!m_cover.gaps.empty()) {
            painted.insert(tiles.begin(), tiles.end());
            const TileTree paintedTiles = treeOf(painted);
            for (const std::uint32_t gap : m_cover.gaps) {
                const Triangle2 corners = m_map.texelsOf(m_level, gap);
                paintedTiles.forEachIn(boundsOf(corners).grown(m_gapTexels), [&](TileIndex index) {
                    mark(corners, index.texels().box().grown(m_gapTexels), tiles);
                });
            }
        }
        return {tiles.begin(), tiles.end()};
    }

    TilePieces piecesAround(TileIndex index) const
    {
        const auto isGap = [&](std::uint32_t triangle) { return std::ranges::binary_search(m_cover.gaps, triangle); };
        std::vector<std::uint32_t> triangles = m_map.triangles().overlapping(index.texels().box().grown(paintMargin));
        TilePieces around;
        if (std::ranges::any_of(triangles, isGap)) {
            around.gapTexels = m_gapTexels;
            triangles = m_map.triangles().overlapping(index.texels().box().grown(m_gapTexels));
        }
        const Box2 reach = index.texels().box().grown(around.gapTexels.value_or(paintMargin));
        for (const std::uint32_t triangle : triangles) {
            const auto pieces = std::ranges::equal_range(m_cover.pieces, triangle, {}, &CoverPiece::triangle);
            for (const CoverPiece& piece : pieces)
                if (const FlatPiece flat = flattened(piece); flat.hasArea() && overlaps(flat.texels, reach))
                    around.pieces.push_back(flat);
            if (pieces.empty() && !isGap(triangle)) {
                const Triangle2 corners = m_map.texelsOf(m_level, triangle);
                around.pieces.push_back({corners, corners, &m_start});
            }
        }
        return around;
    }

    const Level& m_level;
    const FaceMap& m_map;
    const HandPaint& m_start;
    Cover m_cover;
    const std::map<SourceId, HandPaint>& m_sources;
    std::optional<SharedGrid> m_grid;
    double m_gapTexels;
};

} // namespace

HandPaint assembled(const Level& level, const FaceMap& map, const HandPaint& start, Cover cover,
                    const std::map<SourceId, HandPaint>& sources, const std::optional<SharedGrid>& grid,
                    const Progress& progress)
{
    if (cover.pieces.empty() && cover.gaps.empty())
        return start;
    return Resampler(level, map, start, std::move(cover), sources, grid).run(progress);
}

HandPaint shifted(const HandPaint& images, glm::ivec2 origin, glm::ivec2 size)
{
    if (origin == glm::ivec2(0) && size == images.size)
        return images;
    HandPaint result = images.backgrounds(size);
    result.forEachImage(
        [&](auto& to, const auto& from) {
            from.forEachTile([&](TileIndex index, const auto& tile) {
                const TileIndex place{index.x - origin.x / tileSide, index.y - origin.y / tileSide};
                if (!place.texels().clippedTo({{0, 0}, size}).isEmpty())
                    to.setTile(place, tile);
            });
        },
        images);
    return result;
}

} // namespace daub
