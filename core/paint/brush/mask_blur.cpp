#include "core/paint/brush/mask_blur.h"

#include "core/image/color.h"

namespace daub {

namespace {

/// The blur is a tent filter over a grid of samples, with this many taps to each side.
constexpr int taps = 4;

/// Blurs along x, and transposes. The result is 2 × taps shorter.
Bitmap<glm::vec2> blurredAcross(const Bitmap<glm::vec2>& samples)
{
    Bitmap<glm::vec2> result({samples.height(), samples.width() - 2 * taps}, glm::vec2(0));
    for (int y = 0; y < samples.height(); ++y)
        for (int x = 0; x < result.height(); ++x)
            for (int tap = -taps; tap <= taps; ++tap)
                result.at(y, x) += samples.at(x + taps + tap, y) * float(taps + 1 - std::abs(tap));
    return result;
}

} // namespace

MaskBlur::MaskBlur(const Level& level, const Visibility& visibility, const Paint& paint, LayerId layer,
                   double reachMetres)
    : m_level(level), m_visibility(visibility), m_reachMetres(reachMetres)
{
    for (const auto& [face, canvas] : paint.canvases)
        if (canvas.masks.contains(layer))
            m_masks[face] = {canvas.map, canvas.mask(layer)};
}

Mask::Tile MaskBlur::tile(const FaceMap& map, TileIndex index, const MappedTriangle& triangle) const
{
    // The grid is aligned with the canvas, so that tiles agree along their borders. Each sample is taken in the middle
    // of its cell, and holds a weight and whether it counts.
    const int spacing = std::max(int(m_reachMetres * map.texelsPerMetre().x / taps), 1);
    const Rect texels = index.texels();
    const auto onGrid = [&](glm::ivec2 texel) { return (glm::vec2(texel) + 0.5F) / float(spacing) - 0.5F; };
    const Rect nodes{glm::floor(onGrid(texels.min)), glm::floor(onGrid(texels.max - 1)) + 2.0F};
    const Rect sampled = nodes.grown(taps);
    Bitmap<glm::vec2> samples(sampled.size(), glm::vec2(0));
    for (int y = 0; y < samples.height(); ++y)
        for (int x = 0; x < samples.width(); ++x)
            if (const auto weight =
                    weightAt(map, (glm::dvec2(sampled.min + glm::ivec2(x, y)) + 0.5) * double(spacing), triangle))
                samples.at(x, y) = {*weight, 1};
    const Bitmap<glm::vec2> sums = blurredAcross(blurredAcross(samples));

    Mask::Tile blurred{};
    for (int y = texels.min.y; y < texels.max.y; ++y) {
        for (int x = texels.min.x; x < texels.max.x; ++x) {
            const glm::vec2 place = onGrid({x, y});
            const glm::ivec2 node = glm::ivec2(glm::floor(place)) - nodes.min;
            const glm::vec2 t = glm::fract(place);
            const auto along = [&](int row) { return glm::mix(sums.at(node.x, row), sums.at(node.x + 1, row), t.x); };
            const glm::vec2 sum = glm::mix(along(node.y), along(node.y + 1), t.y);
            blurred[index.offsetOf(x, y)] = byteFromUnit(sum.y > 0 ? sum.x / sum.y : 0);
        }
    }
    return blurred;
}

std::optional<float> MaskBlur::weightAt(const FaceMap& map, glm::dvec2 texel, const MappedTriangle& triangle) const
{
    const glm::dvec3 point = triangle.worldAt(texel);
    if (map.triangles().covers(Box2{texel, texel}.grown(0.5)))
        return weightOn(map.face(), point);
    const std::optional<SurfacePoint> beside = m_level.rays().nearest(point, m_reachMetres, m_visibility);
    const std::optional<FaceId> face = beside ? m_level.faceOf(beside->triangle) : std::nullopt;
    if (!face)
        return {};
    return weightOn(*face, beside->position);
}

float MaskBlur::weightOn(FaceId face, glm::dvec3 point) const
{
    const auto found = m_masks.find(face);
    return found == m_masks.end() ? 0 : unitFromByte(found->second.second.at(found->second.first->texelUnder(point)));
}

} // namespace daub
