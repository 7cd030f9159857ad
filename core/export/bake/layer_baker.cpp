#include "core/export/bake/layer_baker.h"

#include "core/image/color.h"

namespace daub {

namespace {

std::uint8_t difference(std::uint8_t a, std::uint8_t b)
{
    return std::max(a, b) - std::min(a, b);
}

} // namespace

LayerBaker::LayerBaker(const Layer& layer, const ExportPage& page, MipCache& mips)
    : m_layer(layer), m_map(*page.canvas->map), m_tint(linearFromSrgb(glm::vec4(layer.color))),
      m_mask(page.canvas->masks.at(layer.id), page),
      m_texture(layer.texture ? &mips.chain(layer.texture, TexelKind::Color) : nullptr)
{
}

void LayerBaker::measure(const MaskRows& mask, const Span& span, Strengths& strengths) const
{
    const int count = span.end - span.begin;
    const std::uint8_t* above = mask.row(span.y - 1) + span.begin;
    const std::uint8_t* below = mask.row(span.y + 1) + span.begin;
    const std::uint8_t* wholeRow = mask.row(span.y);
    std::array<std::uint8_t, tileSide + 2> row; // With a neighbour at each end.
    row[0] = wholeRow[std::max(span.begin - 1, 0)];
    std::copy_n(wholeRow + span.begin, count, &row[1]);
    row[count + 1] = wholeRow[std::min(span.end, mask.pixels->width() - 1)];

    // A GPU takes fwidth to one side or the other. The mean of both leans to neither.
    const auto strengthOf = [softness = float(m_layer.softness)](std::uint8_t weight, int change) {
        return layerStrength(unitFromByte(weight), float(change) * (0.5F / 255), softness);
    };

    // Most spans lie well to one side of the layer's edge, and their extremes tell.
    std::uint8_t least = 255;
    std::uint8_t most = 0;
    std::uint8_t steepest = 0;
    for (int i = 0; i < count; ++i) {
        least = std::min(least, row[i + 1]);
        most = std::max(most, row[i + 1]);
        steepest = std::max(steepest, difference(row[i], row[i + 2]));
        steepest = std::max(steepest, difference(above[i], below[i]));
    }
    const bool isFull = strengthOf(least, 2 * steepest) == 1;
    strengths.hidesAll = isFull && m_tint.a == 1 && (!m_texture || m_texture->isOpaque());
    strengths.begin = 0;
    strengths.end = strengthOf(most, 2 * steepest) == 0 ? 0 : count;
    if (isFull || strengths.end == 0) {
        std::fill_n(strengths.values.begin(), strengths.end, 1.0F);
        return;
    }

    for (int i = 0; i < count; ++i)
        strengths.values[i] = strengthOf(row[i + 1], difference(row[i], row[i + 2]) + difference(above[i], below[i]));
    while (strengths.end > 0 && strengths.values[strengths.end - 1] == 0)
        --strengths.end;
    while (strengths.begin < strengths.end && strengths.values[strengths.begin] == 0)
        ++strengths.begin;
}

void LayerBaker::blend(const PixelRun& run, const Strengths& strengths, SpanSamples& surfaces) const
{
    const auto& [values, begin, end, hidesAll] = strengths;
    if (begin == end)
        return;
    std::array<glm::vec4, tileSide> colors;
    const std::span shown(colors.begin() + begin, colors.begin() + end);
    if (m_texture) {
        const glm::dmat3x2 uv = tiling(run);
        m_texture->sampleLine(uv[2] + uv[0] * double(begin), uv[0], m_texture->levelFor(uv[0], uv[1]), {}, shown);
    } else {
        std::ranges::fill(shown, glm::vec4(1));
    }
    const glm::vec4 tint = m_tint;
    const auto roughness = float(m_layer.roughness);
    for (int pixel = begin, last = end; pixel < last; ++pixel)
        blendLayer(surfaces[pixel], colors[pixel] * tint, roughness, values[pixel]);
}

glm::dmat3x2 LayerBaker::tiling(const PixelRun& run) const
{
    const Triangle2 uvs =
        run.corners([&](std::uint32_t vertex) { return glm::dvec2(run.surface.mesh->uv(0, vertex)); });
    const glm::dmat3x2 uvFromTexel = m_map.tilesPlanar(m_layer.tiling)
                                         ? m_map.planarFromTexel()
                                         : glm::dmat3x2(uvs[0], uvs[1], uvs[2]) * run.triangle.weightsFromTexel;
    return uvFromTexel * glm::dmat3({run.step.x, 0, 0}, {0, run.step.y, 0}, {run.firstTexel, 1}) * m_layer.scale;
}

} // namespace daub
