#include "core/material/splat_map.h"

#include "core/base/parallel.h"

#include <bit>

namespace daub {

namespace {

constexpr double fullWeight = UINT16_MAX;

Bitmap<DeepPixel> deepPixelsOf(const TexturePtr& image)
{
    if (std::optional<Bitmap<DeepPixel>> deep = decodeDeepImage(image->bytes, image->orientation))
        return std::move(*deep);
    const ColorBitmap shallow = asData(image)->copyOfPixels();
    Bitmap<DeepPixel> pixels(shallow.size());
    std::ranges::transform(shallow.pixels(), pixels.row(0), [](Rgba8 pixel) {
        const auto widened = [](std::uint8_t value) { return std::uint16_t(value * 257); };
        return DeepPixel{widened(pixel.r), widened(pixel.g), widened(pixel.b), widened(pixel.a)};
    });
    return pixels;
}

/// The sum of those of `channels` that are below `end`.
double sumOf(const DeepPixel& pixel, int channels, int end = 4)
{
    double sum = 0;
    for (int channel = 0; channel < end; ++channel)
        sum += (channels >> channel & 1) != 0 ? pixel[channel] / fullWeight : 0;
    return sum;
}

/// Layers cover each other, so to show its share a layer must cover that much of what it and those under it have
/// together. What the channels leave of 1 is the level's own material.
double splatWeight(const DeepPixel& pixel, int channels, int own)
{
    const double rest = std::max(1 - sumOf(pixel, channels), 0.0);
    const double together = rest + sumOf(pixel, channels, own + 1);
    // Where the layers above hide everything, any weight would do, and this one suits the pixels around.
    const double coverage = together > 1e-9                      ? pixel[own] / fullWeight / together
                            : (channels & ((1 << own) - 1)) == 0 ? 1
                                                                 : 0;
    // A soft layer covers the smoothstep of its weight.
    return 0.5 - std::sin(std::asin(std::clamp(1 - 2 * coverage, -1.0, 1.0)) / 3);
}

int usedChannelsOf(const Bitmap<DeepPixel>& pixels)
{
    int used = 0;
    bool isGray = true;
    for (const DeepPixel& pixel : pixels.pixels()) {
        used |=
            (pixel[0] > 0 ? 1 : 0) | (pixel[1] > 0 ? 2 : 0) | (pixel[2] > 0 ? 4 : 0) | (pixel[3] < UINT16_MAX ? 8 : 0);
        isGray = isGray && pixel[0] == pixel[1] && pixel[0] == pixel[2];
    }
    if (std::ranges::all_of(pixels.pixels(), [](const DeepPixel& pixel) { return pixel[3] == 0; }))
        used &= 7;
    return isGray ? used & 9 : used;
}

} // namespace

WeightBitmap weightsOfImage(const Rule& rule)
{
    const Bitmap<DeepPixel> pixels = deepPixelsOf(rule.image);
    WeightBitmap weights(pixels.size());
    parallelFor(pixels.height(), [&](std::size_t y) {
        std::transform(pixels.row(int(y)), pixels.row(int(y)) + pixels.width(), weights.row(int(y)),
                       [&](const DeepPixel& pixel) {
                           return rule.splatChannels == 0
                                      ? pixel[rule.channel]
                                      : std::uint16_t(std::lround(splatWeight(pixel, rule.splatChannels, rule.channel) *
                                                                  fullWeight));
                       });
    });
    return weights;
}

int usedChannelsOf(const TexturePtr& image)
{
    return usedChannelsOf(deepPixelsOf(image));
}

bool looksLikeSplatMap(const TexturePtr& image)
{
    const Bitmap<DeepPixel> pixels = deepPixelsOf(image);
    const int channels = usedChannelsOf(pixels);
    const auto addsUp = [&](const DeepPixel& pixel) { return std::abs(sumOf(pixel, channels) - 1) < 0.02; };
    return std::popcount(unsigned(channels)) > 1 &&
           double(std::ranges::count_if(pixels.pixels(), addsUp)) > 0.95 * double(pixels.pixels().size());
}

std::vector<Layer> layersOfSplatMap(const TexturePtr& image, int channels)
{
    // Until they get materials, the layers are told apart by colours that recall their channels.
    constexpr std::array<glm::dvec4, 4> colors{
        {{0.62, 0.36, 0.28, 1}, {0.36, 0.5, 0.24, 1}, {0.36, 0.44, 0.58, 1}, {0.86, 0.86, 0.84, 1}}};
    std::vector<Layer> layers;
    for (int channel = 0; channel < 4; ++channel)
        if ((channels >> channel & 1) != 0)
            layers.push_back(
                {.name = image->name + ' ' + QString(channelNames[channel]).toUpper(),
                 .color = colors[channel],
                 .softness = 1,
                 .rules = {{.kind = RuleKind::Image, .image = image, .channel = channel, .splatChannels = channels}}});
    return layers;
}

} // namespace daub
