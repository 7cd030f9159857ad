#include "core/paint/edits/density.h"

#include "core/base/io/files.h"
#include "core/base/parallel.h"
#include "core/level/backdrops.h"
#include "core/paint/canvas/mask_nodes.h"
#include "core/paint/decal/decal_layer.h"
#include "core/paint/transfer/image_reading.h"

namespace daub {

namespace {

/// Takes the images of one canvas to another size.
class Rescaler {
public:
    Rescaler(const FaceMap& from, const FaceMap& to, const Progress& progress)
        : m_from(from), m_to(to), m_progress(progress),
          m_step(glm::dvec2(from.frame().size) / glm::dvec2(to.frame().size))
    {
    }

    template <class Pixel>
    TiledImage<Pixel> operator()(const TiledImage<Pixel>& image) const
    {
        // Each new tile, with the finest level of the old tiles that go into it.
        std::map<TileIndex, int> levels;
        image.forEachTile([&](TileIndex index, const auto& tile) {
            const Box2 area = index.texels().box().grown(0.5);
            forEachTileIn(m_to.texels().touchedBy({area.min / m_step, area.max / m_step}), [&](TileIndex target) {
                int& finest = levels.try_emplace(target, tile.level).first->second;
                finest = std::min(finest, tile.level);
            });
        });
        const std::vector<std::pair<TileIndex, int>> jobs(levels.begin(), levels.end());
        std::vector<StoredTile<Pixel>> tiles(jobs.size());
        parallelFor(jobs.size(), [&](std::size_t job) {
            m_progress.throwIfCancelled();
            tiles[job] = tileOf(image, jobs[job].first, jobs[job].second);
        });
        TiledImage<Pixel> result(image.background());
        for (std::size_t job = 0; job < jobs.size(); ++job)
            result.setTile(jobs[job].first, std::move(tiles[job]));
        return result;
    }

private:
    template <class Pixel>
    StoredTile<Pixel> tileOf(const TiledImage<Pixel>& image, TileIndex index, int sourceLevel) const
    {
        ImageReading reading(image, m_from.frame().size);
        const double step = std::max(m_step.x, m_step.y);
        if constexpr (std::is_integral_v<Pixel>)
            for (int level = std::min(int(sourceLevel - std::log2(step) + 0.01), coarsestLevel) - 1;
                 sourceLevel > 0 && level > 0; --level)
                if (const std::optional<Mask::Stored> tile = fromNodes(image, reading, index, level))
                    return *tile;

        const int taps = std::clamp(int(std::ceil(step / (1 << sourceLevel) - 0.01)), 1, 8);
        const Rect part = index.texels().clippedTo(m_to.texels());
        typename TiledImage<Pixel>::Tile texels;
        for (int y = 0; y < tileSide; ++y)
            for (int x = 0; x < tileSide; ++x)
                texels[y * tileSide + x] =
                    x < part.size().x && y < part.size().y
                        ? fromFilterable(reading.meanAround((glm::dvec2(part.min + glm::ivec2(x, y)) + 0.5) * m_step,
                                                            m_step, taps))
                        : texels[std::min(y, part.size().y - 1) * tileSide + std::min(x, part.size().x - 1)];
        if constexpr (std::is_integral_v<Pixel>)
            return compacted(image.share(texels));
        else
            return image.share(texels);
    }

    /// Resamples a tile at the nodes of `level`. None unless the next coarser level reproduces them.
    std::optional<Mask::Stored> fromNodes(const Mask& mask, ImageReading<std::uint8_t>& reading, TileIndex index,
                                          int level) const
    {
        MaskNodes nodes(level);
        const PixelGrid grid = nodeGrid(index, level);
        for (int node = 0; node < nodes.count(); ++node)
            nodes.weights[node] = byteFromUnit(
                reading.meanAround(grid.centreOf(node % nodes.side(), node / nodes.side()) * m_step, {}, 1));
        const MaskNodes kept = nodes.halved();
        return kept.reproduces(nodes) ? std::optional(kept.storedFor(mask, nodes)) : std::nullopt;
    }

    const FaceMap& m_from;
    const FaceMap& m_to;
    const Progress& m_progress;
    glm::dvec2 m_step; ///< The size of a new texel, in old texels.
};

glm::dvec2 sizeAt(const FaceMap& map, double texelsPerMetre)
{
    return glm::max(glm::ceil(glm::dvec2(map.frame().size) / map.texelsPerMetre() * texelsPerMetre - 0.01), 1.0);
}

void checkLimits(const Level& level, const Paint& paint, double texelsPerMetre)
{
    // Colour is kept texel by texel, and so is a mask's tile of level 0.
    constexpr auto mostBytes = double(qint64(8) << 30);
    double tiles = 0;
    double bytes = 0;
    for (const auto& [face, canvas] : paint.canvases) {
        const glm::dvec2 size = sizeAt(*canvas.map, texelsPerMetre);
        if (std::max(size.x, size.y) > maxCanvasSide)
            throw Error(Tr::tr("at this density a face of \"%1\" would be longer than the limit of %L2 texels")
                            .arg(level.surface(face.surface).name)
                            .arg(maxCanvasSide));
        const double growth = size.x * size.y / canvas.map->frame().size.x / canvas.map->frame().size.y;
        const auto count = [&](TileIndex, const auto& tile) {
            tiles += growth;
            bytes += growth * double(tile.level == 0 ? tile.span().size_bytes() : 3 * sizeof(tile));
        };
        canvas.decalLayer.forEachTile(count);
        for (const auto* masks : {&canvas.masks, &canvas.erasures})
            for (const auto& [layer, mask] : *masks)
                mask.forEachTile(count);
    }
    if (tiles > double(maxProjectTiles) || bytes > mostBytes)
        throw Error(Tr::tr("at this density the paint would take about %1, and the limit is %2")
                        .arg(formatBytes(qint64(bytes)), formatBytes(qint64(mostBytes))));
}

Canvas rescaled(const Level& level, const Canvas& canvas, glm::ivec2 size, const Progress& progress)
{
    CanvasFrame frame = canvas.map->frame();
    const glm::dvec2 factor = glm::dvec2(size) / glm::dvec2(std::exchange(frame.size, size));
    frame.texelFromObject = glm::dmat2(factor.x, 0, 0, factor.y) * frame.texelFromObject;
    if (frame.planarFromTexel)
        frame.planarFromTexel =
            *frame.planarFromTexel * glm::dmat3({1 / factor.x, 0, 0}, {0, 1 / factor.y, 0}, {0, 0, 1});

    Canvas result{std::make_shared<const FaceMap>(level, canvas.map->face(), frame)};
    const Rescaler rescale(*canvas.map, *result.map, progress);
    for (const auto& [layer, mask] : canvas.masks)
        result.setMask(layer, rescale(mask));
    for (const auto& [layer, erasure] : canvas.erasures)
        result.setErasure(layer, rescale(erasure));
    result.decalPixels = rescale(canvas.decalPixels);
    std::ranges::transform(canvas.reliefPixels.planes, result.reliefPixels.planes.begin(), rescale);
    return result;
}

} // namespace

PaintEdit changeDensity(const Level& level, const Paint& paint, double texelsPerMetre, const Progress& progress)
{
    checkLimits(level, paint, texelsPerMetre);
    Paint changed = paint;
    changed.settings.texelsPerMetre = texelsPerMetre;
    std::vector<Canvas*> canvases;
    for (auto& [face, canvas] : changed.canvases)
        if (sizeAt(*canvas.map, texelsPerMetre) != glm::dvec2(canvas.map->frame().size))
            canvases.push_back(&canvas);
    if (canvases.empty())
        return changed.settings == paint.settings ? PaintEdit() : PaintEdit{.settings = changed.settings};

    parallelFor(canvases.size(), progress.part(0, 0.8), [&](std::size_t index) {
        *canvases[index] = rescaled(level, *canvases[index], sizeAt(*canvases[index]->map, texelsPerMetre), progress);
    });
    PaintEdit edit = redrawDecalLayers(level, changed, progress.part(0.8, 1));
    edit.settings = changed.settings;
    return edit;
}

double suggestedDensity(double areaSquareMetres)
{
    // Soft paint takes about 100 bytes a tile, so this is 400 MB for a layer that is painted all over.
    constexpr double mostTiles = 4e6;
    double density = PaintSettings().texelsPerMetre;
    while (density > PaintSettings::minDensity && areaSquareMetres * density * density / tileTexels > mostTiles)
        density /= 2;
    return density;
}

double paintableArea(const Level& level)
{
    Visibility visibility = level.startingVisibility();
    visibility.hidden.merge(backdropsOf(level));
    double area = 0;
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
        for (std::uint32_t triangle = 0; visibility.shows(id) && triangle < level.surface(id).mesh->triangleCount();
             ++triangle)
            area += glm::length(areaVector(level.corners({id, triangle}))) / 2;
    return area;
}

} // namespace daub
