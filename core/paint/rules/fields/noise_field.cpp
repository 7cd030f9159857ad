#include "core/paint/rules/fields/noise_field.h"

#include <numbers>

namespace daub {

namespace {

/// Value noise from -1 to 1, interpolated between random values at whole coordinates.
float valueNoise(glm::dvec3 point, std::uint32_t seed)
{
    constexpr std::array<std::uint32_t, 3> strides{0x9E3779B1, 0x7F4A7C15, 0x2545F491};
    std::uint32_t key = seed * 0x632BE5AB;
    std::array<float, 3> shares{};
    for (int axis = 0; axis < 3; ++axis) {
        const auto cell = std::int64_t(point[axis]) - (point[axis] < 0 ? 1 : 0);
        key += std::uint32_t(cell) * strides[axis];
        shares[axis] = Ramp::smoothed(float(point[axis] - double(cell)));
    }
    const auto at = [](std::uint32_t bits) {
        bits = (bits ^ (bits >> 15)) * 0x6C8E9CF5U;
        return float(std::int32_t((bits ^ (bits >> 13)) * 0x2C1B3C6DU)) / float(1U << 31);
    };
    const auto line = [&](std::uint32_t start) { return glm::mix(at(start), at(start + strides[0]), shares[0]); };
    const auto square = [&](std::uint32_t start) { return glm::mix(line(start), line(start + strides[1]), shares[1]); };
    return glm::mix(square(key), square(key + strides[2]), shares[2]);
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
        for (int node = 0; node < places.count; ++node)
            if (values[node] != 0)
                values[node] = m_ramp(spaceNoise(places.position(node) / m_metres, m_seed));
    }

private:
    double m_metres;
    int m_seed;
    Ramp m_ramp;
};

} // namespace

float spaceNoise(glm::dvec3 point, int seed)
{
    // Each octave is turned, so that no lattice lines up with the level's walls or with another.
    const glm::dmat3 turn = glm::dmat3(-3, 2, 6, 6, 3, 2, -2, 6, -3) / 7.0;
    // A random value has a variance of 1/3, of which interpolation leaves 26/35 for each axis.
    constexpr std::array strengths{1.0F, 0.5F, 0.25F};
    constexpr float deviation = 0.4235F;
    float sum = 0;
    for (std::uint32_t octave = 0; octave < strengths.size(); ++octave) {
        point = turn * point * (octave == 0 ? 1 : 2.3) + 0.37;
        sum += strengths[octave] * valueNoise(point, std::uint32_t(seed) * 3 + octave);
    }
    return sum / deviation;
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
