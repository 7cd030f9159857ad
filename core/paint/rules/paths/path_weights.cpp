#include "core/paint/rules/paths/path_weights.h"

#include "core/paint/rules/fields/noise_field.h"
#include "core/paint/rules/paths/path_curve.h"

namespace daub {

namespace {

/// One step of a curve, as seen from above.
struct Stretch {
    Stretch(const CurvePoint& from, const CurvePoint& to)
        : start(from.position),
          forward(unitOr(to.position - start - from.up * glm::dot(to.position - start, from.up), from.forward)),
          left(glm::cross(from.up, forward)), length(std::max(glm::dot(to.position - start, forward), 1e-6)),
          halfWidths(from.halfWidth, to.halfWidth)
    {
    }

    double distanceTo(glm::dvec3 point) const
    {
        const double along = glm::dot(point - start, forward);
        return std::hypot(along - std::clamp(along, 0.0, length), glm::dot(point - start, left));
    }

    glm::dvec3 start;
    glm::dvec3 forward;
    glm::dvec3 left;
    double length;
    glm::dvec2 halfWidths;
};

struct PathEdge {
    float hardness;
    float deepestBite; ///< As a share of the half width.
    float opacity;
    float leastFadeMetres;
    double biteMetres;

    /// 0 or less outside the path, and 1 or more where it is painted in full.
    float depth(float distance, float halfWidth, float bite) const
    {
        const float fade = halfWidth * (1 - hardness);
        return (halfWidth * (1 - bite) - fade / 2 - distance) / std::max(fade, leastFadeMetres) + 0.5F;
    }
};

class PathField : public Field {
public:
    PathField(const PathEdge& edge, std::vector<Stretch> stretches) : m_edge(edge), m_stretches(std::move(stretches)) {}

    Weights within(const Region& region) const override
    {
        const double radius = region.radius();
        std::vector<Stretch> nearby;
        for (const Stretch& stretch : m_stretches) {
            const double distance = stretch.distanceTo(region.centre());
            const auto [narrowest, widest] = std::minmax(stretch.halfWidths.x, stretch.halfWidths.y);
            if (m_edge.depth(float(distance + radius), float(narrowest), m_edge.deepestBite) >= 1)
                return {.value = m_edge.opacity};
            if (m_edge.depth(float(distance - radius), float(widest), 0) > 0)
                nearby.push_back(stretch);
        }
        return nearby.empty() ? Weights() : Weights::of<PathField>(m_edge, std::move(nearby));
    }

    double spacingMetres() const override
    {
        double spacing = m_edge.deepestBite > 0 ? m_edge.biteMetres / 16 : 1e30;
        for (const Stretch& stretch : m_stretches)
            spacing = std::min(spacing, stretch.halfWidths.x * (1 - m_edge.hardness) * Ramp::finestShare);
        return spacing;
    }

    void evaluate(const Places& places, Places::Values& values) const override
    {
        const PathEdge edge = m_edge;
        const int count = places.count;
        Places::Values bites;
        std::fill_n(bites.begin(), count, 0.0F);
        if (edge.deepestBite > 0)
            sampleNoise(places, edge.biteMetres, 0, bites);
        for (int node = 0; node < count; ++node)
            bites[node] = edge.deepestBite * Ramp::smoothed(0.5F + bites[node] / 5);
        std::fill_n(values.begin(), count, 0.0F);
        for (const Stretch& stretch : m_stretches) {
            const glm::vec4 forward(stretch.forward, glm::dot(places.origin - stretch.start, stretch.forward));
            const glm::vec4 left(stretch.left, glm::dot(places.origin - stretch.start, stretch.left));
            const auto length = float(stretch.length);
            const auto first = float(stretch.halfWidths.x);
            const auto widening = float((stretch.halfWidths.y - stretch.halfWidths.x) / stretch.length);
            // Over plain numbers, so that it is vectorised.
            for (int node = 0; node < count; ++node) {
                const auto measure = [&](glm::vec4 axis) {
                    return places.offsets[0][node] * axis.x + places.offsets[1][node] * axis.y +
                           places.offsets[2][node] * axis.z + axis.w;
                };
                const float along = std::min(std::max(0.0F, measure(forward)), length);
                const float beyond = measure(forward) - along;
                const float distance = std::sqrt(beyond * beyond + measure(left) * measure(left));
                values[node] = std::max(values[node], edge.depth(distance, first + widening * along, bites[node]));
            }
        }
        for (int node = 0; node < count; ++node)
            values[node] = Ramp::smoothed(values[node]) * edge.opacity;
    }

private:
    PathEdge m_edge;
    std::vector<Stretch> m_stretches;
};

} // namespace

std::vector<FaceWeights> pathWeights(const Path& path, const Survey& survey, double leastFadeMetres,
                                     const Progress& progress)
{
    constexpr double deepestBite = 0.7;
    double widest = 0;
    for (const PathPoint& point : path.points)
        widest = std::max(widest, point.widthMetres);
    const PathEdge edge{float(path.hardness), float(path.brokenEdge * deepestBite), float(path.opacity),
                        float(leastFadeMetres), widest / 4};

    std::vector<FaceWeights> faces;
    for (int lod = 0; lod < survey.level().lodCount(); ++lod) {
        const std::vector<CurvePoint> curve = drapedCurve(survey.level(), path, survey.view(lod));
        for (const auto& [face, steps] : groundFaces(survey.level(), curve, survey.view(lod), progress)) {
            std::vector<Stretch> stretches;
            for (const std::size_t step : steps)
                stretches.emplace_back(curve[step], curve[step + 1]);
            if (survey.belongsTo(face.surface, lod))
                faces.push_back({face, Weights::of<PathField>(edge, std::move(stretches))});
        }
    }
    return faces;
}

} // namespace daub
