#include "core/image/mip_chain.h"

#include "core/image/color.h"

#include <cmath>

namespace daub {

namespace {

using MipLevel = Bitmap<glm::u16vec4>;
constexpr float fullScale = 65535;

/// Rounds down. Unlike std::floor, it is no library call on processors without SSE 4.
std::int64_t floorToInt(double value)
{
    const auto truncated = std::int64_t(value);
    return truncated - (value < double(truncated) ? 1 : 0);
}

int wrapped(std::int64_t index, int size, Wrap wrap)
{
    if (wrap == Wrap::Clamp)
        return int(std::clamp<std::int64_t>(index, 0, size - 1));
    const int period = wrap == Wrap::Mirror ? 2 * size : size;
    const bool powerOfTwo = (period & (period - 1)) == 0;
    const int within = int(powerOfTwo ? index & (period - 1) : (index % period + period) % period);
    return within < size ? within : period - 1 - within;
}

glm::vec4 bilinear(const MipLevel& level, glm::dvec2 uv, const Sampler& sampler)
{
    const double x = uv.x * level.width() - 0.5;
    const double y = uv.y * level.height() - 0.5;
    const std::int64_t column = floorToInt(x);
    const std::int64_t row = floorToInt(y);
    const auto across = float(x - double(column));
    const auto down = float(y - double(row));
    const int left = wrapped(column, level.width(), sampler.wrapU);
    const int right = wrapped(column + 1, level.width(), sampler.wrapU);
    const glm::u16vec4* upper = level.row(wrapped(row, level.height(), sampler.wrapV));
    const glm::u16vec4* lower = level.row(wrapped(row + 1, level.height(), sampler.wrapV));
    return (glm::vec4(upper[left]) * (1 - across) + glm::vec4(upper[right]) * across) * (1 - down) +
           (glm::vec4(lower[left]) * (1 - across) + glm::vec4(lower[right]) * across) * down;
}

MipLevel halved(const MipLevel& level)
{
    MipLevel half(glm::max(level.size() / 2, 1));
    const glm::dvec2 size = half.size();
    for (int y = 0; y < half.height(); ++y)
        for (int x = 0; x < half.width(); ++x)
            half.at(x, y) = bilinear(level, (glm::dvec2(x, y) + 0.5) / size, {Wrap::Clamp, Wrap::Clamp}) + 0.5F;
    return half;
}

} // namespace

MipChain::MipChain(const ColorBitmap& pixels, TexelKind kind)
{
    MipLevel& full = m_levels.emplace_back(pixels.size());
    std::ranges::transform(pixels.pixels(), full.row(0), [kind](Rgba8 pixel) {
        const glm::vec4 value = decode(pixel, kind == TexelKind::Data ? Encoding::Linear : Encoding::Srgb);
        return glm::u16vec4((kind == TexelKind::PremultipliedColor ? premultiplied(value) : value) * fullScale + 0.5F);
    });
    while (m_levels.back().size() != glm::ivec2(1))
        m_levels.push_back(halved(m_levels.back()));
}

float MipChain::levelFor(glm::dvec2 uvPerX, glm::dvec2 uvPerY) const
{
    const glm::dvec2 size = m_levels.front().size();
    const double texelsPerPixel = std::max(glm::length(uvPerX * size), glm::length(uvPerY * size));
    const double level = std::min(std::log2(std::max(0.5, texelsPerPixel)), double(m_levels.size() - 1));
    // OpenGL keeps a few bits of the fraction too. A level that is whole but for rounding then costs one lookup.
    return float(std::round(level * 64) / 64);
}

glm::vec4 MipChain::sample(glm::dvec2 uv, float level, const Sampler& sampler) const
{
    constexpr double farthest = 1e12; // Keeps wild coordinates within an integer's range.
    uv = {std::min(std::max(-farthest, uv.x), farthest), std::min(std::max(-farthest, uv.y), farthest)};
    if (level <= 0 && sampler.magnifyNearest) {
        const glm::dvec2 size = m_levels.front().size();
        uv = (glm::floor(uv * size) + 0.5) / size;
    }
    const int finer = std::max(int(level), 0);
    const float towardsCoarser = level - float(finer);
    glm::vec4 value = bilinear(m_levels[finer], uv, sampler);
    if (towardsCoarser > 0)
        value += (bilinear(m_levels[finer + 1], uv, sampler) - value) * towardsCoarser;
    return value * (1 / fullScale);
}

const MipChain& MipCache::chain(const TexturePtr& texture, TexelKind kind)
{
    const std::scoped_lock lock(m_mutex);
    return m_chains.try_emplace({texture, kind}, texture->pixels, kind).first->second;
}

} // namespace daub
