#pragma once

#include "core/image/bitmap.h"

#include <algorithm>
#include <array>
#include <span>

namespace daub {

/// What an image's red, green and blue mean. Alpha is always linear.
enum class Encoding { Srgb, Linear };

float linearFromSrgb(float encoded);
float srgbFromLinear(float linear);
glm::vec4 linearFromSrgb(glm::vec4 encoded);

namespace detail {
/// The resolution of encodeTable: fine enough that the sRGB curve is off by at most a tenth of an 8-bit step.
inline constexpr int encodeSteps = 16383;
extern const std::array<float, 256> decodeTable;
extern const std::array<std::uint8_t, encodeSteps + 1> encodeTable;

/// The nearest of `steps` + 1 levels over 0..1. NaN gives 0.
inline int quantise(float value, float steps)
{
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative
    return int(std::min(std::max(0.0F, value), 1.0F) * steps + 0.5F);
}
} // namespace detail

inline float unitFromByte(std::uint8_t value)
{
    return float(value) * (1.0F / 255);
}

inline std::uint8_t byteFromUnit(float value)
{
    return std::uint8_t(detail::quantise(value, 255));
}

inline glm::vec4 decode(Rgba8 pixel, Encoding encoding)
{
    const auto channel = [=](std::uint8_t value) {
        return encoding == Encoding::Srgb ? detail::decodeTable[value] : unitFromByte(value);
    };
    return {channel(pixel.r), channel(pixel.g), channel(pixel.b), unitFromByte(pixel.a)};
}

inline Rgba8 encode(glm::vec4 color, Encoding encoding)
{
    const auto channel = [=](float value) {
        return encoding == Encoding::Srgb ? detail::encodeTable[detail::quantise(value, detail::encodeSteps)]
                                          : byteFromUnit(value);
    };
    return {channel(color.r), channel(color.g), channel(color.b), byteFromUnit(color.a)};
}

/// Encodes linear `colors` as opaque sRGB pixels. It gives the same result as `encode`, but is quicker on a row.
void encodeOpaque(std::span<const glm::vec3> colors, Rgba8* pixels);

inline glm::vec4 premultiplied(glm::vec4 color)
{
    return {glm::vec3(color) * color.a, color.a};
}

inline glm::vec4 unpremultiplied(glm::vec4 color)
{
    return color.a > 0 ? glm::vec4(glm::vec3(color) / color.a, color.a) : glm::vec4(0);
}

/// A pixel in the form that may be averaged: linear, with premultiplied alpha.
inline glm::vec4 toFilterable(Rgba8 pixel)
{
    return premultiplied(decode(pixel, Encoding::Srgb));
}
inline float toFilterable(std::uint8_t pixel)
{
    return unitFromByte(pixel);
}

inline Rgba8 fromFilterable(glm::vec4 color)
{
    return byteFromUnit(color.a) == 0 ? Rgba8() : encode(unpremultiplied(color), Encoding::Srgb);
}
inline std::uint8_t fromFilterable(float value)
{
    return byteFromUnit(value);
}

} // namespace daub
