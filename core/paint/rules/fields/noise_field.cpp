#include "core/paint/rules/fields/noise_field.h"

#include "core/base/wide_loops.h"

#include <numbers>

namespace daub {

namespace {

/// Adds one octave of value noise, which is interpolated between random values from -1 to 1 at whole coordinates.
/// `lattice` maps a place's offset to its distance from `origin` in those coordinates.
DAUB_WIDE_LOOPS void addValueNoise(const Places& places, glm::dvec3 origin, const glm::mat3& lattice,
                                   std::uint32_t seed, float strength, Places::Values& sums)
{
    constexpr std::array<std::uint32_t, 3> strides{0x9E3779B1, 0x7F4A7C15, 0x2545F491};
    // The origin's own cell goes into the key, so that single precision is enough for the rest.
    std::uint32_t firstKey = seed * 0x632BE5AB;
    for (int axis = 0; axis < 3; ++axis)
        firstKey += std::uint32_t(std::int64_t(std::floor(origin[axis]))) * strides[axis];
    const glm::vec3 start = glm::fract(origin);
    const glm::mat3 rows = glm::transpose(lattice);

    // Over plain numbers, so that it is vectorised.
    for (int node = 0, count = places.count; node < count; ++node) {
        std::uint32_t key = firstKey;
        const auto shareAlong = [&](glm::vec3 row, float from, std::uint32_t stride) {
            const float exact = from + row.x * places.offsets[0][node] + row.y * places.offsets[1][node] +
                                row.z * places.offsets[2][node];
            const float place = std::min(std::max(-1e9F, exact), 1e9F);
            const int cell = int(place) - int(place < 0);
            key += std::uint32_t(cell) * stride;
            return Ramp::smoothed(place - float(cell));
        };
        const float x = shareAlong(rows[0], start.x, strides[0]);
        const float y = shareAlong(rows[1], start.y, strides[1]);
        const float z = shareAlong(rows[2], start.z, strides[2]);
        const auto at = [](std::uint32_t bits) {
            bits = (bits ^ (bits >> 15)) * 0x6C8E9CF5U;
            return float(std::int32_t((bits ^ (bits >> 13)) * 0x2C1B3C6DU));
        };
        const auto mix = [](float from, float to, float share) { return from + (to - from) * share; };
        const auto line = [&](std::uint32_t first) { return mix(at(first), at(first + strides[0]), x); };
        const auto square = [&](std::uint32_t first) { return mix(line(first), line(first + strides[1]), y); };
        sums[node] += mix(square(key), square(key + strides[2]), z) * (strength / float(1U << 31));
    }
}

/// The value that this share of a normal distribution lies below.
double normalQuantile(double share)
{
    double value = 0;
    for (int halving = 0; halving < 24; ++halving)
        value += std::ldexp(std::erfc(-value / std::numbers::sqrt2) / 2 < share ? 2 : -2, -halving);
    return value;
}

class NoiseField : public Field {
public:
    NoiseField(const Rule& rule, Ramp ramp) : m_metres(rule.metres), m_seed(rule.seed), m_ramp(ramp) {}

    double spacingMetres() const override { return m_metres * std::min(m_ramp.width(), 1.0) / 16; }

    void evaluate(const Places& places, Places::Values& values) const override
    {
        sampleNoise(places, m_metres, m_seed, values);
        std::transform(values.begin(), values.begin() + places.count, values.begin(), m_ramp);
    }

private:
    double m_metres;
    int m_seed;
    Ramp m_ramp;
};

} // namespace

void sampleNoise(const Places& places, double metres, int seed, Places::Values& values)
{
    // Each octave is turned, so that no lattice lines up with the level's walls or with another.
    const glm::dmat3 turn = glm::dmat3(-3, 2, 6, 6, 3, 2, -2, 6, -3) / 7.0;
    // A random value has a variance of 1/3, of which interpolation leaves 26/35 for each axis.
    constexpr std::array strengths{1.0F, 0.5F, 0.25F};
    constexpr float deviation = 0.4235F;
    std::fill_n(values.begin(), places.count, 0.0F);
    glm::dvec3 origin = places.origin / metres;
    glm::dmat3 lattice(1 / metres);
    for (std::uint32_t octave = 0; octave < strengths.size(); ++octave) {
        const glm::dmat3 step = turn * (octave == 0 ? 1 : 2.3);
        origin = step * origin + 0.37;
        lattice = step * lattice;
        addValueNoise(places, origin, lattice, std::uint32_t(seed) * 3 + octave, strengths[octave] / deviation, values);
    }
}

Weights noiseWeights(const Rule& rule)
{
    if (rule.amount == 0 || rule.amount == 1)
        return {.value = float(rule.amount)};
    constexpr double leastFade = 0.01;
    const double half =
        std::min({std::max(rule.effectiveFade(), leastFade) / 2, rule.amount * 0.9, (1 - rule.amount) * 0.9});
    const double from = normalQuantile(rule.amount - half);
    return Weights::of<NoiseField>(rule, Ramp(std::max(normalQuantile(rule.amount + half), from + 1e-3), from));
}

} // namespace daub
