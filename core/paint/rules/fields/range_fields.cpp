#include "core/paint/rules/fields/range_fields.h"

namespace daub {

namespace {

/// 1 within a range, and falling on either side of it.
struct Band {
    Band(const Rule& rule, double leastFade) : range(rule.range), ramp(std::max(rule.effectiveFade(), leastFade), 0) {}

    float operator()(double value) const { return ramp(float(std::max(range.x - value, value - range.y))); }

    /// The band's weight, if it is constant from `least` to `most`.
    std::optional<float> evenOver(double least, double most) const
    {
        const float highest = (*this)(std::clamp((range.x + range.y) / 2, least, most));
        return (*this)(least) == highest && (*this)(most) == highest ? std::optional(highest) : std::nullopt;
    }

    glm::dvec2 range;
    Ramp ramp;
};

double degreesOf(double cosine)
{
    return glm::degrees(std::acos(std::clamp(cosine, -1.0, 1.0)));
}

class SlopeField : public Field {
public:
    SlopeField(const Band& band, double degreesPerMetre) : m_band(band), m_degreesPerMetre(degreesPerMetre) {}

    Weights within(const Region& region) const override
    {
        double least = 180;
        double most = 0;
        double degrees = 0;
        double metres = 0;
        const Surface& surface = region.level.surface(region.surface);
        for (const std::uint32_t triangle : region.triangles) {
            const Triangle3 normals = surface.smoothNormals(triangle);
            const double turn = glm::degrees(glm::length(boundsOf(normals).size()));
            // Between its corners a triangle may be flatter or steeper than at any of them, as on a hilltop.
            for (const glm::dvec3& normal : normals) {
                least = std::min(least, degreesOf(normal.y) - turn / 2);
                most = std::max(most, degreesOf(normal.y) + turn / 2);
            }
            degrees += turn;
            metres += glm::length(boundsOf(surface.worldTriangle(triangle)).size());
        }
        least = std::max(least, 0.0);
        most = std::min(most, 180.0);
        // Normals come in single precision.
        constexpr double roundingDegrees = 0.05;
        if (most - least < roundingDegrees)
            return {.value = m_band(least)};
        if (const std::optional<float> even = m_band.evenOver(least, most))
            return {.value = *even};
        // Where the normals jump from one triangle to the next, only texels can follow that.
        return Weights::of<SlopeField>(m_band, degrees < (most - least) / 4 ? 1e9 : degrees / metres);
    }

    double spacingMetres() const override { return m_band.ramp.width() * Ramp::finestShare / m_degreesPerMetre; }

    void evaluate(const Places& places, Places::Values& values) const override
    {
        for (int node = 0; node < places.count; ++node)
            values[node] = m_band(degreesOf(places.normals[1][node]));
    }

private:
    Band m_band;
    double m_degreesPerMetre;
};

class HeightField : public Field {
public:
    explicit HeightField(const Band& band) : m_band(band) {}

    Weights within(const Region& region) const override
    {
        const std::optional<float> even = m_band.evenOver(region.bounds.min.y, region.bounds.max.y);
        return even ? Weights{.value = *even} : Weights{shared_from_this()};
    }

    double spacingMetres() const override { return m_band.ramp.width() * Ramp::finestShare; }

    void evaluate(const Places& places, Places::Values& values) const override
    {
        for (int node = 0; node < places.count; ++node)
            values[node] = m_band(places.position(node).y);
    }

private:
    Band m_band;
};

} // namespace

Weights slopeWeights(const Rule& rule)
{
    constexpr double leastFadeDegrees = 0.5;
    return Weights::of<SlopeField>(Band(rule, leastFadeDegrees), 0);
}

Weights heightWeights(const Rule& rule, double leastFadeMetres)
{
    return Weights::of<HeightField>(Band(rule, leastFadeMetres));
}

} // namespace daub
