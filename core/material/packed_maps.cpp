#include "core/material/packed_maps.h"

#include <QImage>
#include <Qt>

namespace daub {

namespace {

using ChannelBytes = std::array<std::uint8_t, 4>;

GrayBitmap valuesIn(const ColorBitmap& pixels, const ChannelMap& map, glm::ivec2 size)
{
    GrayBitmap own(pixels.size());
    std::ranges::transform(pixels.pixels(), own.row(0), [&](Rgba8 pixel) {
        const std::uint8_t value = std::bit_cast<ChannelBytes>(pixel)[map.channel];
        return map.isInverted ? std::uint8_t(255 - value) : value;
    });
    if (own.size() == size)
        return own;
    const QImage scaled = QImage(own.row(0), own.width(), own.height(), own.width(), QImage::Format_Grayscale8)
                              .scaled(size.x, size.y, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .convertToFormat(QImage::Format_Grayscale8);
    if (scaled.isNull())
        throw std::bad_alloc();
    GrayBitmap values(size);
    for (int y = 0; y < size.y; ++y)
        std::copy_n(scaled.constScanLine(y), size.x, values.row(y));
    return values;
}

/// A channel with no map keeps its value in `usual`.
ColorBitmap packedPixels(const std::array<ChannelMap, 3>& maps, glm::ivec2 size, Rgba8 usual)
{
    ColorBitmap packed(size, usual);
    for (std::size_t channel = 0; channel < maps.size();) {
        const TexturePtr& image = maps[channel].image;
        if (!image) {
            ++channel;
            continue;
        }
        // Channels that come from one image share its decoding.
        const ColorBitmap pixels = asData(image)->copyOfPixels();
        for (; channel < maps.size() && maps[channel].image == image; ++channel) {
            const GrayBitmap values = valuesIn(pixels, maps[channel], size);
            const auto member = std::array{&Rgba8::r, &Rgba8::g, &Rgba8::b}[channel];
            for (Rgba8* pixel = packed.row(0); const std::uint8_t value : values.pixels())
                (pixel++)->*member = value;
        }
    }
    return packed;
}

TexturePtr packChannels(const std::array<ChannelMap, 3>& maps, Rgba8 usual)
{
    glm::ivec2 size(0);
    for (const ChannelMap& map : maps)
        size = glm::max(size, map.image ? map.image->size() : size);
    return size.x == 0 ? nullptr : derivedTexture(size, [=] { return packedPixels(maps, size, usual); });
}

TexturePtr opaqueCopyOf(const TexturePtr& texture)
{
    return derivedTexture(texture->size(), [texture] {
        ColorBitmap pixels = texture->copyOfPixels();
        for (Rgba8& pixel : std::span(pixels.row(0), pixels.pixels().size()))
            pixel.a = 255;
        return pixels;
    });
}

} // namespace

PackedMaps packMaps(const Layer& layer)
{
    const bool keepsAlpha = !layer.texture || layer.alphaIs == AlphaMeaning::Opacity;
    const ChannelMap height =
        layer.heightMap.image || !layer.hasHeights() ? layer.heightMap : ChannelMap{layer.texture, 3};
    const TexturePtr& normals = layer.normalMap;
    return {keepsAlpha ? layer.texture : opaqueCopyOf(layer.texture),
            packChannels({{{normals, 0}, {normals, 1, layer.normalFormat == NormalFormat::DirectX}, height}},
                         {128, 128, 128, 255}),
            packChannels({layer.occlusionMap, layer.roughnessMap, layer.metallicMap}, {255, 255, 255, 255}),
            layer.emissionMap ? opaqueCopyOf(layer.emissionMap) : nullptr};
}

Layer withMapsOf(Layer layer, const Layer& source)
{
    const auto partsOf = [](auto& each) {
        return std::tie(each.texture, each.alphaIs, each.normalMap, each.normalFormat, each.roughnessMap,
                        each.metallicMap, each.occlusionMap, each.heightMap, each.emissionMap);
    };
    partsOf(layer) = partsOf(source);
    return layer;
}

QByteArray digestOfMaps(const Layer& layer)
{
    QByteArray recipe = littleEndianWords({int(layer.alphaIs), int(layer.normalFormat)});
    for (const ChannelMap& map : {ChannelMap{layer.texture}, ChannelMap{layer.normalMap}, layer.roughnessMap,
                                  layer.metallicMap, layer.occlusionMap, layer.heightMap})
        recipe += littleEndianWords({map.channel, int(map.isInverted)}) + (map.image ? map.image->digest() : "none");
    return digestOf({recipe, layer.emissionMap ? layer.emissionMap->digest() : QByteArray()});
}

GrayBitmap valuesOf(const ChannelMap& map, glm::ivec2 size)
{
    return valuesIn(asData(map.image)->copyOfPixels(), map, size);
}

} // namespace daub
