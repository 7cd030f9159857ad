#include "core/paint/transfer/tile_resampler.h"

#include "core/paint/canvas/mask_nodes.h"
#include "core/paint/transfer/image_reading.h"

namespace daub {

namespace {

Box2 mappedBounds(const glm::dmat3x2& map, const Box2& area)
{
    Box2 bounds;
    for (const glm::dvec2& corner : area.corners())
        bounds.add(map * glm::dvec3(corner, 1));
    return bounds;
}

glm::dmat3x2 mapBetween(const Triangle2& from, const Triangle2& to)
{
    return glm::dmat3x2(to[0], to[1], to[2]) * weightsFromPoint(from);
}

glm::dvec2 nearestPointOf(const Triangle2& triangle, glm::dvec2 point)
{
    return closestPointOnTriangle({point, 0}, {{{triangle[0], 0}, {triangle[1], 0}, {triangle[2], 0}}});
}

FlatTriangles outlinesOf(const std::vector<FlatPiece>& pieces)
{
    std::vector<NumberedTriangle> triangles(pieces.size());
    for (std::uint32_t index = 0; index < triangles.size(); ++index)
        triangles[index] = {pieces[index].texels, index};
    return FlatTriangles(triangles);
}

class TileResampler {
public:
    TileResampler(TileIndex index, const TilePieces& around)
        : m_index(index), m_around(around), m_outlines(outlinesOf(around.pieces))
    {
        for (const FlatPiece& piece : around.pieces) {
            const glm::dmat3x2& map = m_maps.emplace_back(piece.sourceFromTexel());
            const Box2 own = boundsOf(piece.sourceTexels).grown(paintMargin);
            const Box2 shown = mappedBounds(map, index.texels().box().grown(around.gapTexels.value_or(1))).grown(1);
            m_shown[piece.source].add(
                Box2{glm::clamp(shown.min, own.min, own.max), glm::clamp(shown.max, own.min, own.max)});
            m_step = std::max({m_step, glm::length(map[0]), glm::length(map[1])});
        }
    }

    /// `imageOf` picks one image from a HandPaint.
    template <class Pixel, class ImageOf>
    StoredTile<Pixel> tileOf(const TiledImage<Pixel>& target, const ImageOf& imageOf)
    {
        const std::optional<int> level = finestLevel(target, imageOf);
        if (!level)
            return {};
        const auto readerOf = [&](std::uint32_t piece) {
            const HandPaint& source = *m_around.pieces[piece].source;
            return [reading = ImageReading(imageOf(source), source.size)](glm::dvec2 point) mutable {
                return fromFilterable(reading.at(point));
            };
        };
        if constexpr (std::is_integral_v<Pixel>) {
            for (int nodeLevel = int(*level - std::log2(m_step) + 0.2) - 1; nodeLevel > 0; --nodeLevel)
                if (const std::optional<Mask::Stored> tile = fromNodes(target, nodeLevel, readerOf))
                    return *tile;
            return compacted(fromTexels(target, readerOf));
        } else {
            return fromTexels(target, readerOf);
        }
    }

    /// One of the two planes of a tilt, which turns with the texels.
    Mask::Stored tiltOf(const DecalRelief& target, int axis)
    {
        const auto planeOf = [](int plane) {
            return [plane](const HandPaint& images) -> const Mask& { return images.reliefPixels.planes[plane]; };
        };
        if (!finestLevel(target.planes[0], planeOf(0)) && !finestLevel(target.planes[1], planeOf(1)))
            return {};
        return compacted(fromTexels(target.planes[axis], [&](std::uint32_t piece) {
            const HandPaint& source = *m_around.pieces[piece].source;
            // A tilt's y runs up the canvas, and a texel's down.
            const glm::vec2 way =
                unitOr({m_maps[piece][axis] * (axis == 0 ? glm::dvec2(1, -1) : glm::dvec2(-1, 1)), 0}, {});
            return [way, x = ImageReading(planeOf(0)(source), source.size),
                    y = ImageReading(planeOf(1)(source), source.size)](glm::dvec2 point) mutable {
                const float flat = unitFromByte(DecalRelief::neutral[0]);
                return byteFromUnit(flat + glm::dot(way, glm::vec2(x.at(point), y.at(point)) - flat));
            };
        }));
    }

private:
    /// The level that shows all of the sources' detail. None if they show only the target's background.
    template <class Pixel, class ImageOf>
    std::optional<int> finestLevel(const TiledImage<Pixel>& target, const ImageOf& imageOf) const
    {
        std::optional<int> finest;
        for (const auto& [source, shown] : m_shown) {
            const TiledImage<Pixel>& image = imageOf(*source);
            if (image.background() != target.background())
                finest = finest.value_or(coarsestLevel);
            const glm::dvec2 last = source->size - 1;
            const Rect texels{glm::clamp(shown.min, {}, last), glm::clamp(shown.max, {}, last) + 1.0};
            forEachTileIn(image.hasTiles() ? texels : Rect(), [&](TileIndex index) {
                if (const StoredTile<Pixel>& tile = image.tile(index))
                    finest = std::min(finest.value_or(coarsestLevel), tile.level);
            });
        }
        return finest && (m_shown.size() > 1 || m_around.gapTexels) ? 0 : finest;
    }

    /// None unless the next coarser level reproduces the nodes of `level`.
    template <class ReaderOf>
    std::optional<Mask::Stored> fromNodes(const Mask& target, int level, const ReaderOf& readerOf) const
    {
        MaskNodes nodes(level);
        std::fill_n(nodes.weights.begin(), nodes.count(), target.background());
        const PixelGrid grid = nodeGrid(m_index, level);
        for (const Span& span : m_outlines.rasterise({{0, 0}, glm::ivec2(nodes.side())}, 2.0 * nodes.side(), grid)) {
            auto read = readerOf(span.triangle);
            for (int x = span.begin; x < span.end; ++x)
                nodes.weights[span.y * nodes.side() + x] =
                    read(m_maps[span.triangle] * glm::dvec3(grid.centreOf(x, span.y), 1));
        }
        const MaskNodes kept = nodes.halved();
        return kept.reproduces(nodes) ? std::optional(kept.storedFor(target, nodes)) : std::nullopt;
    }

    template <class Pixel, class ReaderOf>
    StoredTile<Pixel> fromTexels(const TiledImage<Pixel>& target, const ReaderOf& readerOf)
    {
        if (!m_spans)
            m_spans = m_outlines.rasterise(m_index.texels(), m_around.gapTexels.value_or(2.0 * tileSide));
        typename TiledImage<Pixel>::Tile texels;
        texels.fill(target.background());
        for (const Span& span : *m_spans) {
            auto read = readerOf(span.triangle);
            for (int x = span.begin; x < span.end; ++x) {
                glm::dvec2 texel(x + 0.5, span.y + 0.5);
                if (!span.inside && m_around.gapTexels)
                    texel = nearestPointOf(m_around.pieces[span.triangle].texels, texel);
                texels[m_index.offsetOf(x, span.y)] = read(m_maps[span.triangle] * glm::dvec3(texel, 1));
            }
        }
        return target.share(texels);
    }

    TileIndex m_index;
    const TilePieces& m_around;
    FlatTriangles m_outlines;
    std::vector<glm::dmat3x2> m_maps;         ///< Each piece's sourceFromTexel.
    std::map<const HandPaint*, Box2> m_shown; ///< The texels of each source that the tile may show.
    double m_step = 1;                        ///< The most source texels that one texel spans.
    std::optional<std::vector<Span>> m_spans;
};

} // namespace

glm::dmat3x2 FlatPiece::sourceFromTexel() const
{
    return texels == sourceTexels ? glm::dmat3x2(1) : mapBetween(texels, sourceTexels);
}

Box2 FlatPiece::areaShowing(const Box2& sourceArea) const
{
    return FlatPiece{sourceTexels}.hasArea() ? mappedBounds(mapBetween(sourceTexels, texels), sourceArea)
                                             : boundsOf(texels);
}

void TileSet::putInto(HandPaint& images, TileIndex index) const
{
    auto next = weights.begin();
    images.forEachImage([&]<class Pixel>(TiledImage<Pixel>& image) {
        if constexpr (std::is_integral_v<Pixel>)
            image.setTile(index, *next++);
        else
            image.setTile(index, pixels);
    });
}

TileSet resampledTile(const HandPaint& target, TileIndex index, const TilePieces& around)
{
    TileResampler resampler(index, around);
    TileSet tiles;
    for (const auto list : {&HandPaint::masks, &HandPaint::erasures})
        for (const auto& [layer, mask] : target.*list)
            tiles.weights.push_back(resampler.tileOf(mask, [list, id = layer](const HandPaint& images) -> const Mask& {
                return HandPaint::maskOrBlank(images.*list, id);
            }));
    for (int plane = 0; plane < DecalRelief::PlaneCount; ++plane) {
        const auto planeOf = [plane](const HandPaint& images) -> const Mask& {
            return images.reliefPixels.planes[plane];
        };
        tiles.weights.push_back(plane <= DecalRelief::TiltY ? resampler.tiltOf(target.reliefPixels, plane)
                                                            : resampler.tileOf(planeOf(target), planeOf));
    }
    tiles.pixels = resampler.tileOf(target.decalPixels,
                                    [](const HandPaint& images) -> const DecalImage& { return images.decalPixels; });
    return tiles;
}

} // namespace daub
