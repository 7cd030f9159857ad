#include "core/paint/rules/fields/rule_weights.h"

#include "core/level/names.h"
#include "core/paint/rules/fields/channel_fields.h"
#include "core/paint/rules/fields/hollow_field.h"
#include "core/paint/rules/fields/noise_field.h"
#include "core/paint/rules/fields/range_fields.h"
#include "core/paint/rules/fields/reach_fields.h"
#include "core/paint/rules/fields/sky_field.h"

namespace daub {

namespace {

/// One rule's factor in the product of a layer's rules.
struct Factor {
    Weights weights;
    float atZero = 0;
    float atOne = 1;
};

Factor factorOf(const Rule& rule, Weights weights)
{
    const auto least = float(1 - rule.strength);
    return {std::move(weights), rule.isInverted ? 1 : least, rule.isInverted ? least : 1};
}

class Product : public Field {
public:
    Product(float constant, std::vector<Factor> factors) : m_constant(constant), m_factors(std::move(factors)) {}

    Weights within(const Region& region) const override
    {
        float constant = m_constant;
        std::vector<Factor> left;
        for (auto factor = m_factors.begin(); constant > 0 && factor != m_factors.end(); ++factor) {
            if (Weights weights = factor->weights.within(region); weights.field)
                left.push_back({std::move(weights), factor->atZero, factor->atOne});
            else
                constant *= glm::mix(factor->atZero, factor->atOne, weights.value);
        }
        return left.empty() || constant == 0 ? Weights{.value = constant}
                                             : Weights::of<Product>(constant, std::move(left));
    }

    double spacingMetres() const override
    {
        double spacing = 1e30;
        // A faint factor is as good with fewer nodes, since the error grows with the square of their spacing.
        for (const Factor& factor : m_factors)
            spacing = std::min(spacing, factor.weights.field->spacingMetres() /
                                            std::sqrt(std::abs(factor.atOne - factor.atZero)));
        return spacing;
    }

    void evaluate(const Places& places, Places::Values& values) const override
    {
        std::fill_n(values.begin(), places.count, m_constant);
        for (const auto& [weights, atZero, atOne] : m_factors) {
            Places::Values own;
            std::copy_n(values.begin(), places.count, own.begin());
            weights.field->evaluate(places, own);
            for (int node = 0; node < places.count; ++node)
                values[node] *= atZero + (atOne - atZero) * own[node];
        }
    }

private:
    float m_constant;
    std::vector<Factor> m_factors;
};

std::set<SurfaceId> surfacesNamedBy(const Level& level, RuleKind kind, const QStringList& names)
{
    return kind == RuleKind::Materials ? surfacesOfMaterials(level, names) : surfacesOfObjects(level, names);
}

/// The triangles of `surfaces`. Helpers count, so that an invisible shape can mark a place.
std::vector<Triangle3> trianglesOf(const Level& level, const std::set<SurfaceId>& surfaces, int lod)
{
    std::vector<Triangle3> triangles;
    for (const SurfaceId id : surfaces)
        if (const Surface& surface = level.surface(id); !surface.lod || surface.lod->showsAt(lod))
            for (std::uint32_t triangle = 0; triangle < surface.mesh->triangleCount(); ++triangle)
                triangles.push_back(surface.worldTriangle(triangle));
    return triangles;
}

/// The weights of a rule that does more than choose surfaces.
Weights weightsOf(const Rule& rule, const Survey& survey, int lod, double leastFadeMetres, const Progress& progress)
{
    switch (rule.kind) {
    case RuleKind::Slope:
        return slopeWeights(rule);
    case RuleKind::Height:
        return heightWeights(rule, leastFadeMetres);
    case RuleKind::Sky:
        return skyWeights(rule, survey, lod, leastFadeMetres);
    case RuleKind::Hollows:
        return hollowWeights(rule, survey, lod);
    case RuleKind::Near:
        return nearWeights(rule, trianglesOf(survey.level(), surfacesOfObjects(survey.level(), rule.names), lod),
                           leastFadeMetres);
    case RuleKind::Noise:
        return noiseWeights(rule);
    case RuleKind::Image:
        return imageWeights(rule, survey);
    case RuleKind::VertexColor:
        return vertexColorWeights(rule, survey.level());
    default:
        return creaseWeights(rule, survey.creases(lod, progress), leastFadeMetres);
    }
}

/// The part of the weight that is the same all over each surface.
std::vector<float> surfaceWeights(const Level& level, const std::vector<Rule>& rules)
{
    std::vector<float> weights(level.surfaces().size(), 1);
    std::set<SurfaceId> chosen;
    for (const Rule& rule : rules) {
        const std::set<SurfaceId> named = surfacesNamedBy(level, rule.kind, rule.names);
        const Factor factor = factorOf(rule, {});
        for (SurfaceId id; rule.hasNames() && id.value < weights.size(); ++id.value)
            if (rule.choosesSurfaces())
                weights[id.value] *= named.contains(id) ? factor.atOne : factor.atZero;
            else if (named.contains(id))
                weights[id.value] *= float(1 - rule.strength);
        if (rule.choosesSurfaces() && !rule.isInverted)
            chosen.insert(named.begin(), named.end());
    }
    // Glass and leaves stay clear, unless they are asked for by name.
    for (SurfaceId id; id.value < weights.size(); ++id.value)
        if (level.material(id).alphaMode != AlphaMode::Opaque && !chosen.contains(id))
            weights[id.value] = 0;
    return weights;
}

} // namespace

std::vector<FaceWeights> ruleWeights(const std::vector<Rule>& rules, const Survey& survey, double leastFadeMetres,
                                     const Progress& progress)
{
    // The costliest rules go last, when the others have left less to do.
    std::vector<Rule> order = rules;
    std::erase_if(order, [](const Rule& rule) { return rule.choosesSurfaces() || rule.strength == 0; });
    std::ranges::stable_sort(order, {},
                             [](const Rule& rule) { return std::pair(rule.kind == RuleKind::Sky, rule.kind); });

    const Level& level = survey.level();
    const std::vector<float> constants = surfaceWeights(level, rules);
    std::vector<FaceWeights> faces;
    for (int lod = 0; lod < level.lodCount(); ++lod) {
        std::vector<Factor> factors(order.size());
        std::ranges::transform(order, factors.begin(), [&](const Rule& rule) {
            return factorOf(rule, weightsOf(rule, survey, lod, leastFadeMetres, progress));
        });
        for (SurfaceId id; id.value < constants.size(); ++id.value) {
            if (constants[id.value] == 0 || !survey.belongsTo(id, lod))
                continue;
            const Weights product = Weights::of<Product>(constants[id.value], factors);
            for (const FaceId face : level.faces(id))
                faces.push_back({face, product});
        }
    }
    return faces;
}

Warnings unmatchedNames(const Level& level, const Layer& layer)
{
    Warnings warnings;
    for (const Rule& rule : layer.rules)
        for (const QString& name : rule.names)
            if (surfacesNamedBy(level, rule.kind, {name}).empty())
                warnings << (rule.kind == RuleKind::Materials
                                 ? Tr::tr("A rule of the layer \"%1\" names \"%2\", which matches no material.")
                                 : Tr::tr("A rule of the layer \"%1\" names \"%2\", which matches no object."))
                                .arg(layer.name, name);
    for (const Rule& rule : layer.rules)
        if (!hasSetFor(rule, level))
            warnings << (rule.kind == RuleKind::Image
                             ? Tr::tr("A rule of the layer \"%1\" reads the UV set %2, which no mesh has.")
                             : Tr::tr("A rule of the layer \"%1\" reads the vertex colour set %2, which no mesh has."))
                            .arg(layer.name, QString::number(rule.set.value_or(0)));
    return warnings;
}

} // namespace daub
