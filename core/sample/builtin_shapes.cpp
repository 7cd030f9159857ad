#include "core/sample/builtin_shapes.h"

#include "core/base/error.h"
#include "core/image/color.h"
#include "core/sample/noise.h"

namespace daub {

namespace {

using glm::smoothstep;

TexturePtr shapeOf(const QString& name, glm::ivec2 size, Rgba8 color, const std::function<float(glm::vec2)>& opacityAt)
{
    ColorBitmap pixels(size, color);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            pixels.at(x, y).a = byteFromUnit(opacityAt((glm::vec2(x, y) + 0.5F) / glm::vec2(size)));
    return makeTexture(name, std::move(pixels));
}

/// A brush tip that fades out at its rim, so that no circle shows. `inwards` runs from 0 at the rim to 1 at the centre.
TexturePtr tipOf(const QString& name, float (*pattern)(glm::vec2 uv, float inwards))
{
    return shapeOf(name, {192, 192}, {235, 235, 235}, [pattern](glm::vec2 uv) {
        const float inwards = 1 - 2 * glm::distance(uv, glm::vec2(0.5));
        return inwards <= 0 ? 0 : pattern(uv, inwards) * smoothstep(0.0F, 0.15F, inwards);
    });
}

/// Round drops, one in each cell of a `cells` × `cells` grid. `size` is from 0 to 1.
float dropsAt(glm::vec2 uv, int cells, float size, std::uint32_t seed)
{
    const Cell cell = pebbleAt(uv, cells, seed);
    return smoothstep(0.0F, 0.006F * float(cells), cell.random * cell.random * size * 0.45F - glm::length(cell.local));
}

float grungeTip(glm::vec2 uv, float inwards)
{
    return smoothstep(0.3F, 0.55F, inwards * 0.8F + noise(uv, 7, 5, 70) * 0.75F);
}

float cloudTip(glm::vec2 uv, float inwards)
{
    return smoothstep(0.0F, 1.1F, inwards * (1 + noise(uv, 5, 4, 71)));
}

float splatterTip(glm::vec2 uv, float inwards)
{
    return std::max({smoothstep(0.6F, 0.63F, inwards + noise(uv, 9, 2, 72) * 0.25F), dropsAt(uv, 9, inwards * 2, 73),
                     dropsAt(uv, 20, 0.3F + inwards, 76)});
}

float specksTip(glm::vec2 uv, float inwards)
{
    return dropsAt(uv, 18, 0.4F + inwards * 0.7F, 79);
}

float scratchesTip(glm::vec2 uv, float inwards)
{
    const auto lines = [&](float slant, std::uint32_t seed) {
        return smoothstep(0.55F, 0.7F,
                          noise(uv + glm::vec2(0, uv.x * slant), {3, 70}, 2, seed) + inwards * 0.2F - 0.1F);
    };
    return std::max(lines(0.12F, 82), lines(-0.2F, 83));
}

float cracksTip(glm::vec2 uv, float inwards)
{
    const glm::vec2 bent = uv + glm::vec2(noise(uv, 12, 3, 84), noise(uv, 12, 3, 85)) * 0.02F;
    return smoothstep(0.0F, 0.006F, inwards * 0.014F - pebbleAt(bent, 6, 86).inset);
}

float bristlesTip(glm::vec2 uv, float inwards)
{
    return smoothstep(0.1F, 0.6F, noise(uv, {1, 30}, 2, 89) + inwards * 0.5F);
}

/// A line of weathered road paint.
float wornLine(glm::vec2 uv)
{
    return smoothstep(0.0F, 0.06F, 0.5F - std::abs(uv.y - 0.5F)) *
           (1 - 0.6F * smoothstep(0.2F, 0.8F, noise(uv, {64, 4}, 3, 92)));
}

float tyreTracks(glm::vec2 uv)
{
    const float across = std::abs(std::abs(uv.y - 0.5F) - 0.41F) / 0.075F;
    const float tread = smoothstep(0.15F, 0.3F, std::abs(glm::fract(uv.x * 40 + across * 0.6F) - 0.5F));
    return (1 - smoothstep(0.75F, 1.1F, across)) * (0.4F + 0.35F * tread) * (0.85F + 0.35F * noise(uv, {6, 4}, 3, 93));
}

float longCrack(glm::vec2 uv)
{
    const auto strand = [&](float width, std::uint32_t seed) {
        const float middle = 0.5F + 0.33F * noise({uv.x, 0}, {8, 1}, 5, seed);
        return smoothstep(0.0F, 0.02F,
                          width * (0.7F + noise({uv.x, 0}, {5, 1}, 2, seed + 1)) - std::abs(uv.y - middle));
    };
    return 0.9F * std::max(strand(0.05F, 94), strand(0.02F, 96));
}

} // namespace

const std::vector<TexturePtr>& builtinTips()
{
    static const std::vector tips{tipOf(Tr::tr("Grunge"), grungeTip),       tipOf(Tr::tr("Cloud"), cloudTip),
                                  tipOf(Tr::tr("Splatter"), splatterTip),   tipOf(Tr::tr("Specks"), specksTip),
                                  tipOf(Tr::tr("Scratches"), scratchesTip), tipOf(Tr::tr("Cracks"), cracksTip),
                                  tipOf(Tr::tr("Bristles"), bristlesTip)};
    return tips;
}

const std::vector<TexturePtr>& builtinRibbons()
{
    constexpr Rgba8 roadPaint{238, 236, 226};
    static const std::vector ribbons{shapeOf(Tr::tr("Lane dashes"), {768, 32}, roadPaint,
                                             [](glm::vec2 uv) { return uv.x < 0.5F ? wornLine(uv) : 0; }),
                                     shapeOf(Tr::tr("Line"), {512, 32}, roadPaint, wornLine),
                                     shapeOf(Tr::tr("Tyre tracks"), {384, 192}, {34, 28, 22}, tyreTracks),
                                     shapeOf(Tr::tr("Crack"), {768, 96}, {30, 25, 21}, longCrack)};
    return ribbons;
}

} // namespace daub
