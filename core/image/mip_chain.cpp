#include "core/image/mip_chain.h"

#include "core/base/wide_loops.h"
#include "core/image/color.h"

#include <atomic>
#include <bit>
#include <cmath>
#include <cstring>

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

/// A fixed-point texel coordinate that advances in equal steps along one axis of a repeating texture.
struct RepeatingPlace {
    static constexpr int fractionBits = 32;
    static constexpr std::int64_t oneTexel = std::int64_t(1) << fractionBits;

    RepeatingPlace(double start, double repeatsPerStep, int texels)
        : size(texels), period(std::int64_t(size) << fractionBits), place(fixed(start - 0.5 / size)),
          step(fixed(repeatsPerStep + 0.5) - period / 2)
    {
        // UVs come in single precision, so a step that is very nearly a whole number of texels is snapped to it.
        if (const std::int64_t whole = (step + oneTexel / 2) & -oneTexel; std::abs(step - whole) < oneTexel >> 22)
            step = whole;
    }

    std::int64_t fixed(double repeats) const
    {
        const std::int64_t rounded =
            std::isfinite(repeats) ? floorToInt(glm::fract(repeats) * double(period) + 0.5) : 0;
        return rounded < period ? rounded : 0;
    }

    std::int64_t texel() const { return place >> fractionBits; }
    /// The offset to the next texel, which is blended with the current one.
    std::int64_t toNext() const { return texel() + 1 == size ? 1 - size : 1; }

    /// How many samples, up to `most`, can be taken before toNext() changes or the coordinate wraps round.
    int steadyFor(int most) const
    {
        const std::int64_t last = std::int64_t(size - 1) << fractionBits;
        const std::int64_t low = place < last ? 0 : last;
        const std::int64_t high = place < last ? last : period;
        const std::int64_t room = step < 0 ? place - low : high - 1 - place;
        return std::abs(step) * most <= room ? most : std::min(int(room / std::abs(step)) + 1, most);
    }

    void wrap() { place += place < 0 ? period : place >= period ? -period : 0; }

    int size;
    std::int64_t period;
    std::int64_t place;
    std::int64_t step;
};

/// Interpolates by `way` / 65536 in integers. It vectorises well: a product's upper half is one instruction.
std::uint16_t between(std::uint16_t from, std::uint16_t to, std::uint16_t way)
{
    const auto part = [way](std::uint16_t value) { return std::uint16_t(std::uint32_t(value) * way >> 16); };
    return std::uint16_t(from - part(from) + part(to));
}

/// Adds `share` of the bilinear samples of a repeating texture to `sums`. The texels are gathered first, so that the
/// arithmetic is one plain loop, which compilers vectorise.
DAUB_WIDE_LOOPS void addAlongLine(const MipLevel& level, glm::dvec2 uv, glm::dvec2 step, float share,
                                  std::span<glm::vec4> sums)
{
    constexpr int batch = 64;
    using Channels = std::array<std::uint16_t, 4 * batch>;
    std::array<Channels, 4> corners;
    Channels across;
    Channels down;
    const auto put = [](Channels& channels, int pixel, auto value) { std::memcpy(&channels[4 * pixel], &value, 8); };
    const auto fourTimes = [](std::int64_t place) { return std::uint64_t(place >> 16 & 0xFFFF) * 0x0001000100010001; };

    RepeatingPlace x(uv.x, step.x, level.width());
    RepeatingPlace y(uv.y, step.y, level.height());
    for (int first = 0, count = 0; first < std::ssize(sums); first += count, x.wrap(), y.wrap()) {
        count = y.steadyFor(x.steadyFor(std::min(batch, int(sums.size()) - first)));
        const std::int64_t right = x.toNext();
        const std::int64_t below = y.toNext() * x.size;
        const auto texelHere = [&] { return level.row(0) + y.texel() * x.size + x.texel(); };
        auto* out = reinterpret_cast<float*>(&sums[first]);
        // A fast path for one texel per step, as on most floors and walls: sizes and densities are powers of two.
        if (x.step == RepeatingPlace::oneTexel && y.step == 0) {
            const auto* upper = reinterpret_cast<const std::uint16_t*>(texelHere());
            const std::uint16_t* lower = upper + 4 * below;
            const auto [toRight, toLower] = std::pair(std::uint16_t(x.place >> 16), std::uint16_t(y.place >> 16));
            for (int i = 0; i < 4 * count; ++i)
                out[i] += float(between(between(upper[i], upper[i + 4 * right], toRight),
                                        between(lower[i], lower[i + 4 * right], toRight), toLower)) *
                          (share / fullScale);
            x.place += count * x.step;
            continue;
        }
        for (int i = 0; i < count; ++i, x.place += x.step, y.place += y.step) {
            const glm::u16vec4* texel = texelHere();
            put(corners[0], i, texel[0]);
            put(corners[1], i, texel[right]);
            put(corners[2], i, texel[below]);
            put(corners[3], i, texel[below + right]);
            put(across, i, fourTimes(x.place));
            put(down, i, fourTimes(y.place));
        }
        for (int i = 0; i < 4 * count; ++i)
            out[i] += float(between(between(corners[0][i], corners[1][i], across[i]),
                                    between(corners[2][i], corners[3][i], across[i]), down[i])) *
                      (share / fullScale);
    }
}

MipLevel filterable(const ColorBitmap& pixels, TexelKind kind)
{
    MipLevel level(pixels.size());
    std::ranges::transform(pixels.pixels(), level.row(0), [kind](Rgba8 pixel) {
        const glm::vec4 value = decode(pixel, kind == TexelKind::Data ? Encoding::Linear : Encoding::Srgb);
        return glm::u16vec4((kind == TexelKind::PremultipliedColor ? premultiplied(value) : value) * fullScale + 0.5F);
    });
    return level;
}

MipLevel halved(const MipLevel& level)
{
    MipLevel half(glm::max(level.size() / 2, 1));
    const glm::dvec2 size = half.size();
    const bool isExact = half.size() * 2 == level.size();
    for (int y = 0; y < half.height(); ++y) {
        for (int x = 0; x < half.width(); ++x) {
            const auto at = [&](int right, int down) { return glm::uvec4(level.at(2 * x + right, 2 * y + down)); };
            half.at(x, y) =
                isExact
                    ? (at(0, 0) + at(1, 0) + at(0, 1) + at(1, 1) + 2U) / 4U
                    : glm::uvec4(bilinear(level, (glm::dvec2(x, y) + 0.5) / size, {Wrap::Clamp, Wrap::Clamp}) + 0.5F);
        }
    }
    return half;
}

} // namespace

struct MipChain::Levels {
    /// Builds the missing mips from level `first` on.
    void make(const ColorBitmap& pixels, int first)
    {
        MipLevel level = filterable(pixels, kind);
        for (int index = 0; index < firstMade; ++index) {
            MipLevel next = index + 1 < firstMade ? halved(level) : MipLevel();
            if (index >= first)
                images[index] = std::move(level);
            level = std::move(next);
        }
        firstMade = first;
    }

    glm::ivec2 size;
    TexelKind kind;
    TexturePtr source; ///< Null if all levels are made.
    std::vector<MipLevel> images = std::vector<MipLevel>(std::bit_width(unsigned(std::max(size.x, size.y))));
    std::atomic<int> firstMade = int(images.size());
    std::mutex making;
};

MipChain::MipChain(const ColorBitmap& pixels, TexelKind kind)
    : m_levels(new Levels{pixels.size(), kind}), m_isOpaque(isOpaqueImage(pixels))
{
    m_levels->make(pixels, 0);
}

MipChain::MipChain(const TexturePtr& texture, TexelKind kind) : m_levels(new Levels{texture->size(), kind, texture})
{
    constexpr int levelsUpTo1024Pixels = 11;
    const ColorBitmap pixels = texture->copyOfPixels();
    m_isOpaque = isOpaqueImage(pixels);
    m_levels->make(pixels, std::max(m_levels->firstMade - levelsUpTo1024Pixels, 0));
}

const MipLevel& MipChain::levelAt(int index) const
{
    Levels& levels = *m_levels;
    if (index < levels.firstMade) {
        const std::scoped_lock lock(levels.making);
        if (index < levels.firstMade)
            levels.make(levels.source->copyOfPixels(), index);
    }
    return levels.images[index];
}

float MipChain::levelFor(glm::dvec2 uvPerX, glm::dvec2 uvPerY) const
{
    const glm::dvec2 size = m_levels->size;
    const auto squared =
        float(std::max(glm::dot(uvPerX * size, uvPerX * size), glm::dot(uvPerY * size, uvPerY * size)));
    const float level = std::min(std::log2(std::max(0.25F, squared)) / 2, float(m_levels->images.size() - 1));
    // Rounded to 1/64, much as OpenGL does, so that a level that is very nearly whole costs only one lookup.
    return float(floorToInt(level * 64 + 0.5)) / 64;
}

glm::vec4 MipChain::sample(glm::dvec2 uv, float level, const Sampler& sampler) const
{
    constexpr double farthest = 1e12; // Keeps wild coordinates within an integer's range.
    uv = {std::min(std::max(-farthest, uv.x), farthest), std::min(std::max(-farthest, uv.y), farthest)};
    if (level <= 0 && sampler.magnifyNearest) {
        const glm::dvec2 size = m_levels->size;
        uv = (glm::floor(uv * size) + 0.5) / size;
    }
    const int finer = std::max(int(level), 0);
    const float towardsCoarser = level - float(finer);
    glm::vec4 value = bilinear(levelAt(finer), uv, sampler);
    if (towardsCoarser > 0)
        value += (bilinear(levelAt(finer + 1), uv, sampler) - value) * towardsCoarser;
    return value * (1 / fullScale);
}

void MipChain::sampleLine(glm::dvec2 uv, glm::dvec2 step, float level, const Sampler& sampler,
                          std::span<glm::vec4> values) const
{
    const int finer = std::max(int(level), 0);
    const float towardsCoarser = std::max(level - float(finer), 0.0F);
    if (sampler != Sampler()) {
        // Away from the texture's border the wrap mode makes no difference, so the fast repeating path serves there.
        const glm::dvec2 reach = 0.5 - 0.5 / glm::dvec2(levelAt(finer + (towardsCoarser > 0 ? 1 : 0)).size());
        const auto isInner = [&](std::size_t i) {
            return !sampler.magnifyNearest && glm::all(glm::lessThan(glm::abs(uv + step * double(i) - 0.5), reach));
        };
        std::size_t begin = 0;
        std::size_t end = values.size();
        for (; begin < end && !isInner(begin); ++begin)
            values[begin] = sample(uv + step * double(begin), level, sampler);
        for (; begin < end && !isInner(end - 1); --end)
            values[end - 1] = sample(uv + step * double(end - 1), level, sampler);
        uv += step * double(begin);
        values = values.subspan(begin, end - begin);
    }
    std::ranges::fill(values, glm::vec4(0));
    addAlongLine(levelAt(finer), uv, step, 1 - towardsCoarser, values);
    if (towardsCoarser > 0)
        addAlongLine(levelAt(finer + 1), uv, step, towardsCoarser, values);
}

const MipChain& MipCache::chain(const TexturePtr& texture, TexelKind kind)
{
    std::unique_lock lock(m_mutex);
    Entry& entry = m_entries[{texture, kind}];
    lock.unlock();
    const std::scoped_lock building(entry.mutex);
    return entry.chain ? *entry.chain
                       : entry.chain.emplace((kind == TexelKind::Data ? asData(texture) : texture)->pixels(), kind);
}

} // namespace daub
