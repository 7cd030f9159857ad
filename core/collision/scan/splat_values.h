#pragma once

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/collision/scan/scan.h"

#include <QtEndian>

#include <glm/gtc/type_precision.hpp>

#include <algorithm>
#include <numbers>
#include <span>

namespace daub {

// What the readers of all formats share.

/// A splat as files describe it.
struct SplatValues {
    glm::vec3 position{};
    glm::vec3 logSizes{};
    glm::vec4 rotation{0, 0, 0, 1}; ///< x, y, z and w, of any length.
    glm::vec4 color{};              ///< RGB and opacity, from 0 to 1.

    /// The splat turned by 180° about Z, as PlayCanvas turns files that have a PLY's axes.
    SplatValues turned() const
    {
        return {{-position.x, -position.y, position.z},
                logSizes,
                {-rotation.y, rotation.x, rotation.w, -rotation.z},
                color};
    }

    Gaussian packed() const
    {
        // Written so that NaN becomes the lowest value.
        const auto within = [](auto values, float low, float high) {
            return glm::min(glm::max(decltype(values)(low), values), high);
        };
        const glm::u8vec4 bytes = within(color * 255.0F + 0.5F, 0, 255);
        const glm::u16vec3 sizes =
            within((logSizes - Gaussian::smallestLogSize) / Gaussian::logSizeStep + 0.5F, 0, 65535);
        const glm::i16vec4 turn = within(rotation * (32767 / glm::length(rotation)), -32767, 32767);
        return {position,
                {bytes.r, bytes.g, bytes.b, bytes.a},
                {sizes.x, sizes.y, sizes.z},
                {turn.x, turn.y, turn.z, turn.w}};
    }
};

/// The colour that the first spherical harmonic gives.
inline glm::vec3 colorOfHarmonic(glm::vec3 coefficients)
{
    return 0.5F + coefficients * float(std::numbers::inv_sqrtpi / 2);
}

inline float opacityOfLogit(float logit)
{
    return 1 / (1 + std::exp(-logit));
}

inline glm::vec4 fromWxyz(glm::vec4 rotation)
{
    return {rotation[1], rotation[2], rotation[3], rotation[0]};
}

/// A unit quaternion from its three smallest components, in order, and the index of the largest.
inline glm::vec4 withLargest(glm::vec3 others, unsigned place)
{
    const float largest = std::sqrt(std::max(1 - glm::dot(others, others), 0.0F));
    const auto [a, b, c] = std::array{others.x, others.y, others.z};
    return std::array<glm::vec4, 4>{
        {{largest, a, b, c}, {a, largest, b, c}, {a, b, largest, c}, {a, b, c, largest}}}[place & 3];
}

inline void checkSplatCount(double count)
{
    if (count > Scan::maxSplats)
        throw Error(Tr::tr("the scan has %L1 splats, and the limit is %L2").arg(count, 0, 'f', 0).arg(Scan::maxSplats));
}

/// Sets `splats` to `valuesAt(0)`, `valuesAt(1)` and so on, working on all cores.
template <class ValuesAt>
void fillSplats(std::span<Gaussian> splats, const ValuesAt& valuesAt)
{
    parallelForBatches(splats.size(), 4096, {}, [&](std::size_t index) { splats[index] = valuesAt(index).packed(); });
}

template <class ValuesAt>
void appendSplats(std::vector<Gaussian>& splats, std::size_t count, const ValuesAt& valuesAt)
{
    checkSplatCount(double(splats.size() + count));
    splats.resize(splats.size() + count);
    fillSplats(std::span(splats).last(count), valuesAt);
}

} // namespace daub
