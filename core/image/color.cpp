#include "core/image/color.h"

#include "core/base/wide_loops.h"

#include <cmath>

namespace daub {

float linearFromSrgb(float encoded)
{
    return encoded <= 0.04045F ? encoded / 12.92F : std::pow((encoded + 0.055F) / 1.055F, 2.4F);
}

float srgbFromLinear(float linear)
{
    return linear <= 0.0031308F ? linear * 12.92F : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F;
}

glm::vec4 linearFromSrgb(glm::vec4 encoded)
{
    return {linearFromSrgb(encoded.r), linearFromSrgb(encoded.g), linearFromSrgb(encoded.b), encoded.a};
}

DAUB_WIDE_LOOPS void encodeOpaque(std::span<const glm::vec3> colors, Rgba8* pixels)
{
    // The arithmetic has a loop of its own, which is vectorised.
    constexpr std::size_t batch = 64;
    std::array<int, 3 * batch> steps;
    for (std::size_t first = 0; first < colors.size(); first += batch) {
        const std::size_t count = 3 * std::min(batch, colors.size() - first);
        const auto* channels = reinterpret_cast<const float*>(&colors[first]);
        for (std::size_t i = 0; i < count; ++i)
            steps[i] = detail::quantise(channels[i], detail::encodeSteps);
        const auto& table = detail::encodeTable;
        for (std::size_t i = 0; i < count; i += 3)
            *pixels++ = {table[steps[i]], table[steps[i + 1]], table[steps[i + 2]], 255};
    }
}

const std::array<float, 256> detail::decodeTable = [] {
    std::array<float, 256> table{};
    for (int value = 0; value < 256; ++value)
        table[value] = linearFromSrgb(unitFromByte(value));
    return table;
}();

const std::array<std::uint8_t, detail::encodeSteps + 1> detail::encodeTable = [] {
    std::array<std::uint8_t, encodeSteps + 1> table{};
    for (int step = 0; step <= encodeSteps; ++step)
        table[step] = byteFromUnit(srgbFromLinear(float(step) / encodeSteps));
    return table;
}();

} // namespace daub
