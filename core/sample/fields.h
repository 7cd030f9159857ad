#pragma once

#include "core/image/bitmap.h"
#include "core/sample/noise.h"

#include <array>
#include <bit>
#include <numbers>

namespace daub {

// Tileable noise that is made once and then only looked up, which is many times quicker than calling `noise`.

/// The side in pixels of every field and relief. For one repeat in two metres, a pixel is about 2 mm.
inline constexpr int fieldSide = 1024;

using ScalarField = Bitmap<float>;

/// The pixel of a square of fieldSide that repeats in all directions.
template <class Square>
auto& tiledAt(Square& square, glm::ivec2 pixel)
{
    return square.at(pixel.x & (fieldSide - 1), pixel.y & (fieldSide - 1));
}

/// A blur that wraps around the edges. The more `passes` of a box filter, the closer it is to a Gaussian blur.
ScalarField blurredField(ScalarField field, int radiusPixels, int passes);
/// The field, shifted and scaled to a mean of 0 and a standard deviation of 1.
ScalarField standardised(ScalarField field);

namespace detail {
struct NoiseFields {
    std::array<ScalarField, 7> clouds; ///< The features of each are twice as large as those of the one before.
    ScalarField swell;
    ScalarField facets;
};

NoiseFields makeNoiseFields();

inline const NoiseFields& noiseFields()
{
    static const NoiseFields fields = makeNoiseFields();
    return fields;
}

/// Each seed reads a field from a different place.
inline glm::ivec2 shiftOfSeed(int seed)
{
    return {seed * 389, seed * seed * 71 + seed * 601};
}
} // namespace detail

/// Fractal noise with a mean of 0 and a standard deviation of 1. Its largest features have a radius of about
/// `sizePixels`, which is a power of two up to 64. At a size of 1, neighbouring pixels are unrelated.
inline float cloudAt(glm::ivec2 pixel, unsigned sizePixels, int seed)
{
    return tiledAt(detail::noiseFields().clouds[std::countr_zero(sizePixels)], pixel + detail::shiftOfSeed(seed));
}

/// Smooth noise without detail, whose hills are about 200 pixels apart. It is scaled as cloudAt is.
inline float swellAt(glm::ivec2 pixel, int seed)
{
    return tiledAt(detail::noiseFields().swell, pixel + detail::shiftOfSeed(seed));
}

/// The height of broken stone: flat facets about 50 pixels wide that meet in sharp ridges. It is scaled as cloudAt is.
inline float facetAt(glm::ivec2 pixel, int seed)
{
    return tiledAt(detail::noiseFields().facets, pixel + detail::shiftOfSeed(seed));
}

inline glm::vec2 unitVectorAt(float radians)
{
    return {std::cos(radians), std::sin(radians)};
}

/// A sequence of random numbers that is the same on every platform. C++ leaves the order of a function's arguments
/// and of an operator's operands open, so roll only once in each expression, or between braces.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : m_seed(seed) {}

    float roll(float least = 0, float most = 1) { return glm::mix(least, most, randomAt({++m_rolls, 0}, m_seed)); }
    /// Mostly near `least` and seldom near `most`, as the sizes of pebbles are.
    float rollLow(float least, float most) { return glm::mix(least, most, std::pow(roll(), 4.0F)); }
    float radians() { return roll(0, 2 * std::numbers::pi_v<float>); }
    /// A point in the square from -`reach` to `reach`.
    glm::vec2 offset(float reach) { return {roll(-reach, reach), roll(-reach, reach)}; }

private:
    std::uint32_t m_seed;
    int m_rolls = 0;
};

/// Calls `visit(place, dice)` for `count` random places. They run from top to bottom, which suits the cache.
template <class Visit>
void forRandomPlaces(int count, std::uint32_t seed, const Visit& visit)
{
    Dice dice(seed);
    for (int index = 0; index < count; ++index)
        visit(glm::vec2{dice.roll(), (float(index) + dice.roll()) / float(count)} * float(fieldSide), dice);
}

/// Calls `visit(pixel, offset)` for the pixels within `reach` of `centre` on each axis. `offset` is from the centre.
template <class Visit>
void forPixelsAround(glm::vec2 centre, glm::vec2 reach, const Visit& visit)
{
    // Adding whole repeats makes the conversion to int round down.
    const glm::ivec2 before = glm::ivec2(centre - reach + float(fieldSide)) - fieldSide;
    const glm::ivec2 last = glm::ivec2(centre + reach + float(fieldSide)) - fieldSide;
    for (int y = before.y + 1; y <= last.y; ++y)
        for (int x = before.x + 1; x <= last.x; ++x)
            visit(glm::ivec2(x, y), glm::vec2(x, y) - centre);
}

} // namespace daub
