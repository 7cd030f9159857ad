#include "core/paint/pages.h"

#include "core/image/color.h"

#include <cmath>

namespace daub {

namespace {

/// The weights of the source texels in each resampled pixel, along one axis.
class AxisFilter {
public:
    struct Tap {
        int pixel;
        float weight;
    };

    AxisFilter(int texels, int pixels) : m_texels(texels), m_pixels(pixels), m_step(double(texels) / pixels) {}

    /// The pixels that a texel goes into.
    std::vector<Tap> tapsOf(int texel) const
    {
        std::vector<Tap> taps;
        const int last = std::min(int((texel + 2) / m_step), m_pixels - 1);
        for (int pixel = std::max(int((texel - 1) / m_step), 0); pixel <= last; ++pixel) {
            const double centre = std::clamp((pixel + 0.5) * m_step - 0.5, 0.0, m_texels - 1.0);
            const double covered =
                std::min(texel + 1.0, (pixel + 1) * m_step) - std::max<double>(texel, pixel * m_step);
            if (const double weight = m_step > 1 ? covered / m_step : 1 - std::abs(centre - texel); weight > 0)
                taps.push_back({pixel, float(weight)});
        }
        return taps;
    }

private:
    int m_texels;
    int m_pixels;
    double m_step;
};

} // namespace

PageGrid::PageGrid(glm::ivec2 canvasSize, int maxSide)
    : m_size(canvasSize),
      m_stride(glm::mix(canvasSize, glm::ivec2(maxSide - 2 * apron), glm::greaterThan(canvasSize, glm::ivec2(maxSide))))
{
}

Page PageGrid::page(glm::ivec2 index) const
{
    const Rect canvas{{0, 0}, m_size};
    const Rect core = Rect{index * m_stride, (index + 1) * m_stride}.clippedTo(canvas);
    return {index, core, core.grown(apron).clippedTo(canvas)};
}

Rect PageGrid::pagesUnder(const Rect& texels) const
{
    return Rect{glm::max(texels.min, 0) / m_stride, (texels.max + m_stride - 1) / m_stride}.clippedTo(indices());
}

PaintedPage paintOn(const Paint& paint, const Canvas& canvas, const Page& page)
{
    const auto shows = [&](const auto& image) {
        // A page may be a whole, vast canvas, for which the overload without an area is quicker.
        return page.core == canvas.map->texels() ? hasPaint(*canvas.map, image)
                                                 : hasPaint(*canvas.map, image, page.core);
    };
    PaintedPage painted{page};
    painted.hasDecal = shows(canvas.decalLayer);
    painted.reliefPlanes = painted.hasDecal ? canvas.reliefLayer.neededPlanesIn(page.core) : 0;
    for (const Layer& layer : paint.layers)
        if (const auto mask = canvas.masks.find(layer.id);
            !layer.isHidden && mask != canvas.masks.end() && shows(mask->second))
            painted.layers.push_back(layer.id);
    return painted;
}

std::vector<PaintedPage> paintedPages(const Paint& paint, const Canvas& canvas, const PageGrid& grid)
{
    std::set<std::pair<int, int>> candidates; // Row, column.
    const auto addPages = [&](const Rect& pages) {
        for (int row = pages.min.y; row < pages.max.y; ++row)
            for (int column = pages.min.x; column < pages.max.x; ++column)
                candidates.emplace_hint(candidates.end(), row, column);
    };
    const auto addTile = [&](TileIndex index, const auto&) { addPages(grid.pagesUnder(index.texels())); };
    canvas.decalLayer.forEachTile(addTile);
    for (const auto& [layer, mask] : canvas.masks) {
        if (!paint.shows(layer))
            continue;
        if (mask.background() != 0)
            addPages(grid.indices());
        else
            mask.forEachTile(addTile);
    }

    std::vector<PaintedPage> pages;
    for (const auto& [row, column] : candidates) {
        PaintedPage painted = paintOn(paint, canvas, grid.page({column, row}));
        if (painted.hasDecal || !painted.layers.empty())
            pages.push_back(std::move(painted));
    }
    return pages;
}

template <class Pixel>
Bitmap<Pixel> resampled(const TiledImage<Pixel>& image, const Rect& texels, glm::ivec2 size)
{
    if (size == texels.size())
        return image.copyOf(texels);
    if (!image.hasTiles())
        return Bitmap<Pixel>(size, image.background());

    // Each stored tile adds its difference from the background, so the work follows the paint and not the area.
    const auto background = toFilterable(image.background());
    Bitmap<std::remove_const_t<decltype(background)>> sums(size, background);
    const AxisFilter across(texels.size().x, size.x);
    const AxisFilter down(texels.size().y, size.y);
    image.forEachTile([&](TileIndex index, const auto& stored) {
        const Rect part = index.texels().clippedTo(texels);
        if (part.isEmpty())
            return;
        const auto tile = stored.texels();
        std::vector<std::vector<AxisFilter::Tap>> columns;
        for (int x = part.min.x; x < part.max.x; ++x)
            columns.push_back(across.tapsOf(x - texels.min.x));
        for (int y = part.min.y; y < part.max.y; ++y) {
            const std::vector<AxisFilter::Tap> rows = down.tapsOf(y - texels.min.y);
            for (int x = part.min.x; x < part.max.x; ++x) {
                const auto difference = toFilterable(tile[index.offsetOf(x, y)]) - background;
                for (const AxisFilter::Tap row : rows)
                    for (const AxisFilter::Tap column : columns[x - part.min.x])
                        sums.at(column.pixel, row.pixel) += difference * (row.weight * column.weight);
            }
        }
    });

    Bitmap<Pixel> result(size);
    std::ranges::transform(sums.pixels(), result.row(0), [](auto sum) { return fromFilterable(sum); });
    return result;
}

template GrayBitmap resampled(const Mask&, const Rect&, glm::ivec2);
template ColorBitmap resampled(const DecalImage&, const Rect&, glm::ivec2);

} // namespace daub
