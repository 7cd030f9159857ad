#include "core/export/bake/layer_sampler.h"

namespace daub {

LayerSampler::Line LayerSampler::Line::trimmedTo(const SpanOf<float>& shares) const
{
    Line line = *this;
    while (line.begin < line.end && shares[line.end - 1] == 0)
        --line.end;
    while (line.begin < line.end && shares[line.begin] == 0)
        ++line.begin;
    return line;
}

LayerSampler::LayerSampler(const Layer& layer, const LayerMips& mips, const FaceMap& map)
    : m_layer(layer), m_mips(mips), m_map(map), m_projection(map.projectionOf(layer)),
      m_textureFromProjected(map.textureFromProjected(layer)),
      m_hasNoiseHeights(layer.heightBlend > 0 && !layer.hasHeights())
{
}

void LayerSampler::sample(const PixelRun& run, int begin, int end, const SpanOf<glm::vec3>& normals,
                          LayerTexels& texels) const
{
    if (m_projection != Projection::Triplanar) {
        const Triangle2 uvs =
            run.corners([&](std::uint32_t vertex) { return glm::dvec2(run.surface.mesh->uv(0, vertex)); });
        const glm::dmat3x2 projected = m_projection == Projection::Planar
                                           ? m_map.planarFromTexel()
                                           : glm::dmat3x2(uvs[0], uvs[1], uvs[2]) * run.triangle.weightsFromTexel;
        sampleProjection(run, lineOf(run, projected, begin, end), normals, texels);
        return;
    }

    // A projection for each side of each axis.
    std::array<SpanOf<float>, 6> shares;
    for (int pixel = begin; pixel < end; ++pixel) {
        const glm::vec3 ofAxes = triplanarShares(normals[pixel]);
        for (int axis = 0; axis < 3; ++axis) {
            shares[2 * axis + 1][pixel] = normals[pixel][axis] < 0 ? ofAxes[axis] : 0;
            shares[2 * axis][pixel] = ofAxes[axis] - shares[2 * axis + 1][pixel];
        }
    }
    const auto lineOfSide = [&](int side, int first, int last) {
        return lineOf(run, triplanarAxes(side / 2, side % 2 == 0) * run.triangle.worldFromTexel, first, last);
    };
    for (int side = 0; side < 6; ++side) {
        if (std::all_of(shares[side].begin() + begin, shares[side].begin() + end,
                        [](float share) { return share == 1; })) {
            sampleProjection(run, lineOfSide(side, begin, end), normals, texels);
            return;
        }
    }
    clear(texels, begin, end);
    for (int side = 0; side < 6; ++side) {
        const Line part = Line{{}, begin, end}.trimmedTo(shares[side]);
        if (part.begin == part.end)
            continue;
        const Line line = lineOfSide(side, part.begin, part.end);
        LayerTexels own;
        sampleProjection(run, line, normals, own);
        addShares(texels, own, line, shares[side]);
    }
}

LayerSampler::Line LayerSampler::lineOf(const PixelRun& run, const glm::dmat3x2& projectedFromTexel, int begin,
                                        int end) const
{
    glm::dmat3x2 uv = m_textureFromProjected *
                      (projectedFromTexel * glm::dmat3({run.step.x, 0, 0}, {0, run.step.y, 0}, {run.firstTexel, 1}));
    uv[2] += m_layer.offset;
    return {uv, begin, end};
}

void LayerSampler::sampleProjection(const PixelRun& run, const Line& line, const SpanOf<glm::vec3>& normals,
                                    LayerTexels& texels) const
{
    m_layer.variation > 0 ? sampleVaried(line, texels) : sampleMaps(line, texels);
    if (!hasRelief())
        return;
    // The tilt axes turn little along a span, so one pair serves for all of it.
    const glm::mat2x3 axes = m_layer.normalMap ? tiltAxes(normals[(line.begin + line.end) / 2], run.worldSteps(),
                                                          glm::mat2(line.uv[0], line.uv[1]))
                                               : glm::mat2x3(0);
    for (int pixel = line.begin; pixel < line.end; ++pixel) {
        glm::vec4& relief = texels.reliefs[pixel];
        relief = {axes[0] * (relief.x * 2 - 1) + axes[1] * (relief.y * 2 - 1), relief.z};
    }
    const auto footprint = float(std::max(glm::length(line.uv[0]), glm::length(line.uv[1])));
    for (int pixel = line.begin; m_hasNoiseHeights && pixel < line.end; ++pixel)
        texels.reliefs[pixel].w = noiseHeight(line.at(pixel), footprint);
}

void LayerSampler::sampleVaried(const Line& line, LayerTexels& texels) const
{
    const auto variation = float(m_layer.variation);
    SpanOf<float> bands{};
    for (int pixel = line.begin; pixel < line.end; ++pixel)
        bands[pixel] = variationBand(line.at(pixel), variation);
    const auto [lowest, highest] = std::ranges::minmax(std::span(bands).subspan(line.begin, line.end - line.begin));
    clear(texels, line.begin, line.end);
    for (int band = int(lowest); band <= int(std::ceil(highest)); ++band) {
        SpanOf<float> shares;
        for (int pixel = line.begin; pixel < line.end; ++pixel)
            shares[pixel] = std::max(1 - std::abs(bands[pixel] - float(band)), 0.0F);
        Line shifted = line.trimmedTo(shares);
        shifted.uv[2] += variationShift(band);
        LayerTexels own;
        sampleMaps(shifted, own);
        addShares(texels, own, shifted, shares);
    }
    for (int pixel = line.begin; pixel < line.end; ++pixel)
        texels.colors[pixel] *= glm::vec4(glm::vec3(variationShade(line.at(pixel), variation)), 1);
}

void LayerSampler::sampleMaps(const Line& line, LayerTexels& texels) const
{
    const auto read = [&](const std::optional<MipChain>& chain, SpanOf<glm::vec4>& values) {
        const std::span part(values.begin() + line.begin, values.begin() + line.end);
        if (chain)
            chain->sampleLine(line.at(line.begin), line.uv[0], chain->levelFor(line.uv[0], line.uv[1]), {}, part);
        else
            std::ranges::fill(part, glm::vec4(1));
    };
    read(m_mips.color, texels.colors);
    if (hasRelief())
        read(m_mips.relief, texels.reliefs);
    if (m_mips.finish)
        read(m_mips.finish, texels.finishes);
    if (m_mips.emission)
        read(m_mips.emission, texels.emissions);
}

void LayerSampler::clear(LayerTexels& texels, int begin, int end) const
{
    if (m_mips.emission)
        std::fill(texels.emissions.begin() + begin, texels.emissions.begin() + end, glm::vec4(0));
    for (SpanOf<glm::vec4>* values : {&texels.colors, &texels.reliefs, &texels.finishes})
        std::fill(values->begin() + begin, values->begin() + end, glm::vec4(0));
}

void LayerSampler::addShares(LayerTexels& sums, const LayerTexels& texels, const Line& line,
                             const SpanOf<float>& shares) const
{
    const auto add = [&](SpanOf<glm::vec4> LayerTexels::* values) {
        for (int pixel = line.begin; pixel < line.end; ++pixel)
            (sums.*values)[pixel] += (texels.*values)[pixel] * shares[pixel];
    };
    add(&LayerTexels::colors);
    if (hasRelief())
        add(&LayerTexels::reliefs);
    if (m_mips.finish)
        add(&LayerTexels::finishes);
    if (m_mips.emission)
        add(&LayerTexels::emissions);
}

} // namespace daub
