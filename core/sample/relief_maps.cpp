#include "core/sample/relief_maps.h"

#include "core/base/error.h"

namespace daub {

namespace {

ScalarField heightsOf(const Relief& relief)
{
    ScalarField heights(relief.size());
    std::ranges::transform(relief.pixels(), heights.row(0), &ReliefPoint::heightPixels);
    return heights;
}

/// The share of the sky that each point sees, judged by how far it lies below its near and its wider surroundings.
ScalarField opennessOf(const ScalarField& heights)
{
    const ScalarField nearby = blurredField(heights, 2, 1);
    ScalarField openness = blurredField(heights, 7, 2);
    for (int y = 0; y < fieldSide; ++y) {
        for (int x = 0; x < fieldSide; ++x) {
            // A shallow dip hides none of the sky.
            const float pit = std::max(nearby.at(x, y) - heights.at(x, y) - 0.05F, 0.0F);
            const float hollow = std::max(openness.at(x, y) - heights.at(x, y) - 0.4F, 0.0F);
            openness.at(x, y) = 1 / (1 + 0.55F * pit + 0.22F * hollow);
        }
    }
    return openness;
}

/// X points to the image's right and Y to its top, as in an OpenGL normal map.
glm::vec3 normalOfHeights(const ScalarField& heights, glm::ivec2 pixel)
{
    const auto rise = [&](glm::ivec2 step) { return tiledAt(heights, pixel + step) - tiledAt(heights, pixel - step); };
    const glm::vec2 fall(-rise({1, 0}), rise({0, 1}));
    // Steep slopes are eased, or everything that lies on something else would have a black outline.
    return glm::normalize(glm::vec3(fall, 2 + 0.35F * glm::length(fall)));
}

/// An opaque map, each of whose pixels is the mean of `valueAt` over the relief's pixels that it covers. Its channels
/// are rounded to `bits` bits. Fewer than 8 make a smaller file, and suit a map whose grain hides the steps.
template <class ValueAt>
TexturePtr mapOfRelief(const QString& name, int sidePixels, int bits, const ValueAt& valueAt)
{
    const int step = fieldSide / sidePixels;
    const float weight = 1 / float(step * step);
    const int spacing = 256 >> bits;
    const auto byteOf = [=](float value) {
        return std::uint8_t(std::min((byteFromUnit(value) + spacing / 2) & -spacing, 255));
    };
    ColorBitmap map(glm::ivec2{sidePixels});
    parallelFor(sidePixels, [&](std::size_t y) {
        for (int x = 0; x < sidePixels; ++x) {
            glm::vec3 sum(0);
            for (int down = 0; down < step; ++down)
                for (int across = 0; across < step; ++across)
                    sum += valueAt(glm::ivec2(x * step + across, int(y) * step + down));
            const glm::vec3 mean = sum * weight;
            map.at(x, int(y)) = {byteOf(mean.r), byteOf(mean.g), byteOf(mean.b), 255};
        }
    });
    return makeTexture(name, std::move(map));
}

} // namespace

Layer materialOfRelief(const QString& name, const Relief& relief, int sidePixels)
{
    const ScalarField heights = heightsOf(relief);
    const ScalarField openness = opennessOf(heights);
    // Layers blend by height, so all materials spread their heights alike.
    const ScalarField spread = standardised(heights);
    const auto colorAt = [&](glm::ivec2 pixel) {
        return tiledAt(relief, pixel).color * glm::mix(0.4F, 1.0F, tiledAt(openness, pixel));
    };
    const auto normalAt = [&](glm::ivec2 pixel) { return normalOfHeights(heights, pixel) * 0.5F + 0.5F; };
    const auto finishAt = [&](glm::ivec2 pixel) {
        return glm::vec3(0.5F + 0.2F * tiledAt(spread, pixel), tiledAt(relief, pixel).roughness,
                         tiledAt(openness, pixel));
    };
    const TexturePtr finish = mapOfRelief(Tr::tr("%1, height and roughness").arg(name), fieldSide / 2, 8, finishAt);
    return {.name = name,
            .texture = mapOfRelief(name, sidePixels, 8, colorAt),
            .roughness = 1,
            .normalMap = mapOfRelief(Tr::tr("%1, normal").arg(name), sidePixels, 6, normalAt),
            .roughnessMap = {finish, 1},
            .occlusionMap = {finish, 2},
            .heightMap = {finish, 0}};
}

ColorBitmap decalOfRelief(const Relief& relief, glm::vec2 towardsLight)
{
    const ScalarField heights = heightsOf(relief);
    const ScalarField openness = opennessOf(heights);
    const ScalarField softHeights = blurredField(heights, 2, 2);
    const glm::vec3 light = glm::normalize(glm::vec3(towardsLight.x, -towardsLight.y, 1));
    ColorBitmap decal(relief.size());
    parallelFor(fieldSide, [&](std::size_t y) {
        for (int x = 0; x < fieldSide; ++x) {
            const glm::ivec2 pixel(x, y);
            const ReliefPoint& point = tiledAt(relief, pixel);
            float lit = glm::mix(0.42F - 0.32F * point.opacity, 1.0F, tiledAt(openness, pixel));
            for (const float rise : {4.0F, 9.0F, 15.0F}) {
                const float blocker = tiledAt(softHeights, pixel + glm::ivec2(towardsLight * rise));
                lit *= 1 - 0.26F * shareBetween(0.5F * rise, rise + 3, blocker - point.heightPixels);
            }
            // A step from one thing down to another is no slope, and catches no light.
            const glm::vec3 normal = normalOfHeights(heights, pixel);
            const float facing = glm::mix(0.9F, glm::dot(normal, light) / light.z, shareBetween(0.65, 0.8, normal.z));
            const float sheen = 0.9F * std::max(facing - 1.04F, 0.0F) * (1 - point.roughness) * lit * point.opacity;
            const glm::vec3 color = point.color * glm::mix(0.2F, 1.0F, lit) * glm::mix(0.35F, 1.0F, facing) + sheen;
            // Shadows on the ground are translucent black.
            const float opacity = glm::mix(1 - lit, 1.0F, point.opacity);
            decal.at(x, int(y)) = encode(unpremultiplied(glm::vec4(color, opacity)), Encoding::Linear);
        }
    });
    return decal;
}

} // namespace daub
