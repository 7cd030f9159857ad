#include "core/material/map_arrays.h"

#include "core/base/parallel.h"

#include <bit>

namespace daub {

namespace {

constexpr Rgba8 flatRelief{128, 128, 128, 255};
constexpr Rgba8 plainFinish{255, 255, 255, 255};

/// The image's pixels, stretched to a square. Without an image, every pixel is `usual`.
ColorBitmap squareOf(const TexturePtr& image, int side, Rgba8 usual = {})
{
    if (!image)
        return ColorBitmap({side, side}, usual);
    ColorBitmap pixels = image->copyOfPixels();
    if (pixels.size() == glm::ivec2(side))
        return pixels;
    return toBitmap(asQImage(pixels).scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

/// `first`, with each pixel replaced by what `combine` makes of it and the pixel of `second` at the same place.
template <class Combine>
ColorBitmap combined(ColorBitmap first, const ColorBitmap& second, const Combine& combine)
{
    std::ranges::transform(first.pixels(), second.pixels(), first.row(0), combine);
    return first;
}

/// Returns the slice's index. The array grows to hold the largest of `sources`.
int addSlice(MapArrays::Array& array, const std::vector<TexturePtr>& sources, const QByteArray& digest,
             std::function<ColorBitmap(int)> make)
{
    for (const TexturePtr& source : sources)
        if (source)
            array.side =
                std::max(array.side, int(std::bit_ceil(unsigned(std::max(source->size().x, source->size().y)))));
    array.slices.push_back({digest, std::move(make)});
    return int(array.slices.size()) - 1;
}

} // namespace

ColorBitmap MapArrays::Array::pixels() const
{
    ColorBitmap whole(grid().size() * side);
    forEachLargeImage(slices.size(), glm::ivec2(side),
                      [&](std::size_t index) { grid().setSlice(whole, int(index), slices[index].make(side)); });
    return whole;
}

QByteArray MapArrays::Array::digest() const
{
    QByteArray recipe = littleEndianWords({side});
    for (const Slice& slice : slices)
        recipe += slice.digest;
    return digestOf({recipe});
}

MapArrays::MapArrays(const std::vector<Layer>& layers)
{
    std::vector<QByteArray> digests(layers.size());
    parallelFor(layers.size(), [&](std::size_t index) { digests[index] = digestOfMaps(layers[index]); });
    std::map<QByteArray, std::vector<const Layer*>> byMaps;
    for (std::size_t index = 0; index < layers.size(); ++index)
        byMaps[digests[index]].push_back(&layers[index]);
    for (const auto& [digest, twins] : byMaps) {
        const LayerSlices slices = add(*twins.front(), digest);
        for (const Layer* layer : twins)
            m_slices[layer->id] = slices;
    }
    for (Array* array : {&m_colors, &m_data})
        while (array->grid().columns * array->side > maxImageSide)
            array->side /= 2;
}

LayerSlices MapArrays::add(const Layer& layer, const QByteArray& digest)
{
    const PackedMaps maps = packMaps(layer);
    const bool hasFreeAlpha = layer.texture && (layer.alphaIs != AlphaMeaning::Opacity || layer.texture->isOpaque());
    const bool needsExtra = layer.metallicMap.image || (layer.hasHeights() && !hasFreeAlpha);
    const bool hasHeightInColor = layer.hasHeights() && !needsExtra;
    const auto ofBoth = [maps](auto combine) {
        return [maps, combine](int side) {
            return combined(squareOf(maps.relief, side, flatRelief), squareOf(maps.finish, side, plainFinish), combine);
        };
    };

    LayerSlices slices;
    if (maps.color) {
        slices.color = addSlice(m_colors, {maps.color}, digest + "color", [maps, hasHeightInColor](int side) {
            ColorBitmap pixels = squareOf(maps.color, side);
            if (!hasHeightInColor)
                return pixels;
            return combined(std::move(pixels), squareOf(maps.relief, side),
                            [](Rgba8 color, Rgba8 relief) { return Rgba8{color.r, color.g, color.b, relief.b}; });
        });
    }
    if (layer.normalMap || layer.roughnessMap.image || layer.occlusionMap.image)
        slices.surface =
            addSlice(m_data, {maps.relief, maps.finish}, digest + "surface",
                     ofBoth([](Rgba8 relief, Rgba8 finish) { return Rgba8{finish.g, relief.g, finish.r, relief.r}; }));
    if (needsExtra)
        slices.extra = addSlice(m_data, {maps.relief, maps.finish}, digest + "extra",
                                ofBoth([](Rgba8 relief, Rgba8 finish) { return Rgba8{finish.b, 0, 0, relief.b}; }));
    if (maps.emission)
        slices.emission = addSlice(m_colors, {maps.emission}, digest + "emission",
                                   [maps](int side) { return squareOf(maps.emission, side); });
    return slices;
}

PackedMaps unpackSlices(ColorBitmap color, const ColorBitmap& surface, const ColorBitmap& extra, bool hasHeights)
{
    const bool hasHeightInColor = hasHeights && extra.isEmpty() && !color.isEmpty();
    const glm::ivec2 size = !surface.isEmpty() ? surface.size() : !extra.isEmpty() ? extra.size() : color.size();
    ColorBitmap relief(size, flatRelief);
    ColorBitmap finish(size, plainFinish);
    if (!surface.isEmpty()) {
        relief = combined(std::move(relief), surface,
                          [](Rgba8 own, Rgba8 pixel) { return Rgba8{pixel.a, pixel.g, own.b, 255}; });
        finish = combined(std::move(finish), surface,
                          [](Rgba8 own, Rgba8 pixel) { return Rgba8{pixel.b, pixel.r, own.b, 255}; });
    }
    const auto withAlphaInBlue = [](Rgba8 own, Rgba8 pixel) { return Rgba8{own.r, own.g, pixel.a, 255}; };
    if (!extra.isEmpty()) {
        relief = combined(std::move(relief), extra, withAlphaInBlue);
        finish = combined(std::move(finish), extra,
                          [](Rgba8 own, Rgba8 pixel) { return Rgba8{own.r, own.g, pixel.r, 255}; });
    }
    if (hasHeightInColor) {
        // The two arrays may differ in size.
        relief = combined(std::move(relief), toBitmap(asQImage(color).scaled(size.x, size.y)), withAlphaInBlue);
        for (Rgba8& pixel : std::span(color.row(0), color.pixels().size()))
            pixel.a = 255;
    }
    const auto textureOf = [](ColorBitmap pixels, bool isUsed) {
        return isUsed ? makeTexture({}, std::move(pixels)) : nullptr;
    };
    const bool hasColor = !color.isEmpty();
    const bool hasData = !surface.isEmpty() || !extra.isEmpty();
    return {textureOf(std::move(color), hasColor), textureOf(std::move(relief), hasData || hasHeightInColor),
            textureOf(std::move(finish), hasData)};
}

} // namespace daub
