#include "core/gltf/skin_weights.h"

#include "core/gltf/accessor.h"
#include "core/gltf/asset.h"

#include <set>

namespace daub {

namespace {

/// The quantisation step of weights that are stored as integers, or 0 for floats.
double weightStep(const ElementFormat& format)
{
    return format.type == ComponentType::Uint8 ? 1.0 / 255 : format.type == ComponentType::Uint16 ? 1.0 / 65535 : 0;
}

/// Normalises the weights of one vertex, across all its sets. False if they were already right, or cannot be mended.
bool normaliseVertex(const std::vector<float*>& weights, double step)
{
    double sum = 0;
    double positiveSum = 0;
    int used = 0;
    for (const float* weight : weights) {
        sum += *weight;
        positiveSum += std::max(*weight, 0.0F);
        used += *weight > 0 ? 1 : 0;
    }
    // The glTF specification allows floats to be off by 2e-7 for each weight that is not zero.
    const double tolerance = step > 0 ? step / 2 : 1.5e-7 * used;
    if (!(positiveSum > 0) || (sum == positiveSum && std::abs(sum - 1) <= tolerance))
        return false;

    double left = 1;
    for (float* weight : weights) {
        const double share = std::max(*weight, 0.0F) / positiveSum;
        *weight = float(step > 0 ? std::round(share / step) * step : share);
        left -= *weight;
    }
    float* largest = std::ranges::max(weights, {}, [](const float* weight) { return *weight; });
    *largest = float(*largest + left);
    return true;
}

/// `accessors` are those of WEIGHTS_0, WEIGHTS_1 and so on of one primitive.
void normaliseWeightSets(GltfAsset& asset, const std::vector<std::int64_t>& accessors)
{
    std::vector<Elements> sets;
    for (const std::int64_t accessor : accessors) {
        sets.push_back(readElements(asset, asset["accessors"].element(accessor)));
        if (sets.back().format.components != 4 || sets.back().count() != sets.front().count())
            return;
    }
    const bool isOneType =
        std::ranges::all_of(sets, [&](const Elements& set) { return set.format.type == sets.front().format.type; });
    const double step = isOneType && sets.front().format.normalized ? weightStep(sets.front().format) : 0;

    bool hasChanged = false;
    std::vector<float*> weights(4 * sets.size());
    for (std::size_t vertex = 0; vertex < sets.front().count(); ++vertex) {
        for (std::size_t index = 0; index < weights.size(); ++index)
            weights[index] = &sets[index / 4].values[4 * vertex + index % 4];
        hasChanged = normaliseVertex(weights, step) || hasChanged;
    }
    for (std::size_t set = 0; hasChanged && set < sets.size(); ++set) {
        if (step == 0)
            sets[set].format = {4};
        const Json written = writeAttribute(asset, "WEIGHTS_" + std::to_string(set), std::move(sets[set]));
        replaceAccessor(asset, accessors[set], written);
    }
}

} // namespace

void normaliseSkinWeights(GltfAsset& asset)
{
    std::set<std::vector<std::int64_t>> weightSets;
    asset.forEachPrimitive([&](Json&, const JsonField& primitive) {
        std::vector<std::int64_t> accessors;
        while (const JsonField set = primitive["attributes"]["WEIGHTS_" + std::to_string(accessors.size())])
            accessors.push_back(set.integer(0, std::int64_t(asset["accessors"].size()) - 1));
        if (!accessors.empty())
            weightSets.insert(accessors);
    });
    for (const std::vector<std::int64_t>& accessors : weightSets)
        normaliseWeightSets(asset, accessors);
}

} // namespace daub
