#include "core/paint/rules/fields/hollow_field.h"

#include <numbers>

namespace daub {

namespace {

class HollowField : public Field {
public:
    HollowField(const Rule& rule, const Survey& survey, int lod)
        : m_level(survey.level()), m_visibility(survey.view(lod)), m_radiusMetres(rule.metres / 2),
          m_ramp(std::max(rule.effectiveFade(), Rule::minMetres), 0)
    {
    }

    Weights within(const Region& region) const override
    {
        const std::optional<FaceId> face = m_level.faceOf({region.surface, region.triangles.front()});
        return face && m_level.regionOf(*face).isFlat ? Weights{.value = 1} : Weights{shared_from_this()};
    }

    double spacingMetres() const override { return m_radiusMetres * Ramp::finestShare; }

    void evaluate(const Places& places, Places::Values& values) const override
    {
        for (int node = 0; node < places.count; ++node)
            if (values[node] != 0)
                values[node] = m_ramp(float(riseOverSurroundings(places.position(node))));
    }

private:
    /// How far `point` lies above the mean of the ground on a ring around it. A drop counts as at most the radius.
    double riseOverSurroundings(glm::dvec3 point) const
    {
        constexpr int rays = 6;
        double sum = 0;
        for (int ray = 0; ray < rays; ++ray) {
            const double angle = 2 * std::numbers::pi * ray / rays;
            const glm::dvec3 start = point + glm::dvec3(std::cos(angle), 1, std::sin(angle)) * m_radiusMetres;
            sum += m_level.rays().freeDistance({start, {0, -1, 0}}, 2 * m_radiusMetres, m_visibility) - m_radiusMetres;
        }
        return sum / rays;
    }

    const Level& m_level;
    Visibility m_visibility;
    double m_radiusMetres;
    Ramp m_ramp;
};

} // namespace

Weights hollowWeights(const Rule& rule, const Survey& survey, int lod)
{
    return Weights::of<HollowField>(rule, survey, lod);
}

} // namespace daub
