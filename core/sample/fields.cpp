#include "core/sample/fields.h"

#include <cmath>
#include <functional>
#include <span>

namespace daub {

namespace {

constexpr int wrapMask = fieldSide - 1;

void blurColumns(const ScalarField& from, ScalarField& to, int radiusPixels)
{
    const float weight = 1 / float(2 * radiusPixels + 1);
    std::array<float, fieldSide> sums{};
    for (int y = -radiusPixels; y <= radiusPixels; ++y)
        std::ranges::transform(sums, std::span(from.row(y & wrapMask), fieldSide), sums.begin(), std::plus());
    for (int y = 0; y < fieldSide; ++y) {
        const float* entering = from.row((y + radiusPixels + 1) & wrapMask);
        const float* leaving = from.row((y - radiusPixels) & wrapMask);
        float* means = to.row(y);
        for (int x = 0; x < fieldSide; ++x) {
            means[x] = sums[x] * weight;
            sums[x] += entering[x] - leaving[x];
        }
    }
}

void blurRows(const ScalarField& from, ScalarField& to, int radiusPixels)
{
    const float weight = 1 / float(2 * radiusPixels + 1);
    for (int y = 0; y < fieldSide; ++y) {
        const float* values = from.row(y);
        float* means = to.row(y);
        float sum = 0;
        for (int x = -radiusPixels; x <= radiusPixels; ++x)
            sum += values[x & wrapMask];
        for (int x = 0; x < fieldSide; ++x) {
            means[x] = sum * weight;
            sum += values[(x + radiusPixels + 1) & wrapMask] - values[(x - radiusPixels) & wrapMask];
        }
    }
}

ScalarField whiteNoise()
{
    ScalarField field(glm::ivec2{fieldSide});
    for (int y = 0; y < fieldSide; ++y)
        for (int x = 0; x < fieldSide; ++x)
            field.at(x, y) = randomAt({x, y}, 1) + randomAt({x, y}, 2);
    return standardised(std::move(field));
}

/// Blurred white noise shows no grid, as interpolated noise does. `finer` is added to it as detail.
ScalarField coarserCloud(const ScalarField& white, const ScalarField& finer, int sizePixels)
{
    ScalarField cloud = standardised(blurredField(white, sizePixels / 2, sizePixels > 2 ? 2 : 1));
    for (int y = 0; y < fieldSide; ++y)
        for (int x = 0; x < fieldSide; ++x)
            cloud.at(x, y) += 0.72F * tiledAt(finer, glm::ivec2(x, y) + detail::shiftOfSeed(sizePixels));
    return standardised(std::move(cloud));
}

/// Strikes hollows shaped like upturned pyramids out of a block.
ScalarField facetField()
{
    constexpr float reachPixels = 84;
    ScalarField field(glm::ivec2{fieldSide}, reachPixels * 0.6F);
    forRandomPlaces(330, 3, [&](glm::vec2 centre, Dice& dice) {
        std::array<glm::vec2, 5> slopes{};
        float radians = dice.radians();
        for (glm::vec2& slope : slopes) {
            radians += dice.roll(1.1, 1.4);
            slope = unitVectorAt(radians) * dice.roll(0.6, 1.4);
        }
        const float floor = dice.roll(0, 14);
        forPixelsAround(centre, glm::vec2(reachPixels), [&](glm::ivec2 pixel, glm::vec2 offset) {
            float rise = 0;
            for (const glm::vec2 slope : slopes)
                rise = std::max(rise, glm::dot(slope, offset));
            tiledAt(field, pixel) = std::min(tiledAt(field, pixel), floor + std::max(rise, 8.0F));
        });
    });
    return standardised(std::move(field));
}

} // namespace

ScalarField blurredField(ScalarField field, int radiusPixels, int passes)
{
    ScalarField halfway(field.size());
    for (int pass = 0; pass < passes; ++pass) {
        blurRows(field, halfway, radiusPixels);
        blurColumns(halfway, field, radiusPixels);
    }
    return field;
}

ScalarField standardised(ScalarField field)
{
    double sum = 0;
    double squares = 0;
    for (const double value : field.pixels()) {
        sum += value;
        squares += value * value;
    }
    const auto count = double(field.pixels().size());
    const auto mean = float(sum / count);
    const auto scale = float(count / std::sqrt(squares * count - sum * sum));
    std::ranges::transform(field.pixels(), field.row(0), [=](float value) { return (value - mean) * scale; });
    return field;
}

detail::NoiseFields detail::makeNoiseFields()
{
    NoiseFields fields{.clouds = {whiteNoise()}, .facets = facetField()};
    for (std::size_t index = 1; index < fields.clouds.size(); ++index)
        fields.clouds[index] = coarserCloud(fields.clouds[0], fields.clouds[index - 1], 1 << index);
    fields.swell = standardised(blurredField(fields.clouds[0], 36, 3));
    return fields;
}

} // namespace daub
