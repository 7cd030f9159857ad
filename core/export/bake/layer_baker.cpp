#include "core/export/bake/layer_baker.h"

#include "core/base/wide_loops.h"
#include "core/image/color.h"

namespace daub {

namespace {

std::uint8_t difference(std::uint8_t a, std::uint8_t b)
{
    return std::max(a, b) - std::min(a, b);
}

} // namespace

LayerBaker::LayerBaker(const Layer& layer, const LayerMips& mips, const ExportPage& page, const BakedRelief& relief)
    : m_layer(layer), m_tint(layer.tint()), m_mask(page.canvas->masks.at(layer.id), page),
      m_sampler(layer, mips, *page.canvas->map), m_hasFinishMaps(mips.finish.has_value()),
      m_hasEmissionMap(mips.emission.has_value()), m_tracksGlow(relief.hasGlow),
      m_isOpaque(m_tint.a == 1 && layer.blend == BlendMode::Normal && layer.channels.all() &&
                 (!mips.color || mips.color->isOpaque()) && (layer.normalMap || relief == BakedRelief()))
{
    if (layer.hasEffects())
        m_effects.emplace(layer);
}

DAUB_WIDE_LOOPS void LayerBaker::blend(const PixelRun& run, const Strengths& strengths, bool tracksRelief,
                                       SpanSamples& samples) const
{
    if (strengths.begin == strengths.end)
        return;
    LayerTexels texels;
    m_sampler.sample(run, strengths.begin, strengths.end, samples.meshNormals, texels);
    if (tracksRelief || m_hasFinishMaps || m_effects) {
        blendMaps(strengths, texels, tracksRelief, samples);
        return;
    }
    const glm::vec4 tint = m_tint;
    const glm::vec2 finish(m_layer.roughness, m_layer.metallic);
    for (int pixel = strengths.begin, last = strengths.end; pixel < last; ++pixel) {
        const glm::vec4 color = texels.colors[pixel] * tint;
        blendLayer(samples.surfaces[pixel], {color, finish.x, finish.y}, strengths.values[pixel] * color.a);
    }
}

void LayerBaker::blendMaps(const Strengths& strengths, const LayerTexels& texels, bool tracksRelief,
                           SpanSamples& samples) const
{
    const glm::vec3 factors(1, m_effects ? 1 : m_layer.roughness, m_layer.metallic);
    const auto [heightBlend, softness, normalStrength] =
        std::array{float(m_layer.heightBlend), float(m_layer.softness), float(m_layer.normalStrength)};
    const bool hasHeights = m_layer.hasHeights() || heightBlend > 0;
    const bool hasNormals = m_layer.normalMap != nullptr;
    const bool hasOcclusion = m_layer.occlusionMap.image != nullptr;
    const bool changesRelief = tracksRelief && m_layer.changes(LayerChannel::Normal);
    const bool changesGlow = m_tracksGlow && m_layer.changes(LayerChannel::Emission);
    const glm::vec3 glow = m_layer.glow();
    for (int pixel = strengths.begin; pixel < strengths.end; ++pixel) {
        const glm::vec4 color = texels.colors[pixel] * m_tint;
        const glm::vec3 finish = m_hasFinishMaps ? glm::vec3(texels.finishes[pixel]) * factors : factors;
        const float height = hasHeights ? texels.reliefs[pixel].w : middleHeight;
        float strength = strengths.values[pixel];
        if (heightBlend > 0)
            strength = layerStrength(shiftedWeight(strength, height - samples.reliefs[pixel].height, heightBlend),
                                     strengths.widths[pixel], softness);
        const MaterialSample own{color, finish.y, finish.z};
        blendLayer(samples.surfaces[pixel], m_effects ? m_effects->over(samples.surfaces[pixel], own) : own,
                   strength * color.a);
        if (changesGlow)
            samples.glows[pixel] =
                glm::mix(samples.glows[pixel], m_hasEmissionMap ? glow * glm::vec3(texels.emissions[pixel]) : glow,
                         strength * color.a);
        if (!changesRelief)
            continue;
        const glm::vec3 normal =
            hasNormals ? tiltedNormal(samples.meshNormals[pixel], texels.reliefs[pixel], normalStrength) : glm::vec3(0);
        blendRelief(samples.reliefs[pixel], {normal, finish.x, height}, strength * color.a, hasNormals, hasOcclusion);
    }
}

DAUB_WIDE_LOOPS void LayerBaker::measure(const MaskRows& mask, const Span& span, Strengths& strengths) const
{
    const int count = span.end - span.begin;
    const std::uint8_t* above = mask.row(span.y - 1) + span.begin;
    const std::uint8_t* below = mask.row(span.y + 1) + span.begin;
    const std::uint8_t* wholeRow = mask.row(span.y);
    // The span's weights with one neighbour at each end, clamped at the image's sides.
    std::array<std::uint8_t, tileSide + 2> widened;
    const bool isInner = span.begin > 0 && span.end < mask.pixels->width();
    for (int i = 0; !isInner && i < count + 2; ++i)
        widened[i] = wholeRow[std::clamp(span.begin - 1 + i, 0, mask.pixels->width() - 1)];
    const std::uint8_t* row = isInner ? wholeRow + span.begin - 1 : widened.data();

    // A GPU takes fwidth to one side or the other. The mean of both leans to neither.
    const auto strengthOf = [softness = float(m_layer.softness)](int weight, int change) {
        return layerStrength(float(weight) * (1.0F / 255), float(change) * (0.5F / 255), softness);
    };

    // Most spans lie well to one side of the layer's edge, which their extreme weights reveal.
    std::uint8_t least = 255;
    std::uint8_t most = 0;
    std::uint8_t steepest = 0;
    for (int i = 0; i < count; ++i) {
        least = std::min(least, row[i + 1]);
        most = std::max(most, row[i + 1]);
        steepest = std::max(steepest, difference(row[i], row[i + 2]));
        steepest = std::max(steepest, difference(above[i], below[i]));
    }
    const auto extreme = [&](std::uint8_t weight, float rise) {
        return layerStrength(shiftedWeight(unitFromByte(weight), rise, float(m_layer.heightBlend)),
                             float(steepest) / 255, float(m_layer.softness));
    };
    // A rise of 1 or -1 is the most that heights can shift a weight by.
    const bool isFull = extreme(least, -1) == 1;
    strengths.hidesAll = isFull && m_isOpaque;
    strengths.begin = 0;
    strengths.end = extreme(most, 1) == 0 ? 0 : count;
    if (m_layer.heightBlend > 0) {
        for (int i = 0; i < strengths.end; ++i) {
            strengths.values[i] = unitFromByte(row[i + 1]);
            strengths.widths[i] = float(difference(row[i], row[i + 2]) + difference(above[i], below[i])) * (0.5F / 255);
        }
        return;
    }
    if (isFull || strengths.end == 0) {
        std::fill_n(strengths.values.begin(), strengths.end, 1.0F);
        return;
    }

    // Bytes may alias anything, so they are copied to ints first to let the arithmetic vectorise.
    std::array<int, tileSide> weights;
    std::array<int, tileSide> changes;
    for (int i = 0; i < count; ++i) {
        weights[i] = row[i + 1];
        changes[i] = difference(row[i], row[i + 2]) + difference(above[i], below[i]);
    }
    std::transform(weights.begin(), weights.begin() + count, changes.begin(), strengths.values.begin(), strengthOf);
    while (strengths.end > 0 && strengths.values[strengths.end - 1] == 0)
        --strengths.end;
    while (strengths.begin < strengths.end && strengths.values[strengths.begin] == 0)
        ++strengths.begin;
}

} // namespace daub
