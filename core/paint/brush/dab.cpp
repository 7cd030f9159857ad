#include "core/paint/brush/dab.h"

#include "core/image/color.h"

#include <QImage>
#include <Qt>

#include <algorithm>

namespace daub {

namespace {

/// 1 within the limit, falling to 0 over `fade` beyond it.
float shareWithin(const Limit& limit, double value, double fade)
{
    return float(std::min(std::max(0.0, 1 - std::max(limit.min - value, value - limit.max) / fade), 1.0));
}

} // namespace

MipChain makeTip(const Texture& image)
{
    constexpr int largestSide = 512;
    const QImage whole = asQImage(image.pixels());
    const int side = std::min(std::max(whole.width(), whole.height()), largestSide);
    const ColorBitmap pixels = toBitmap(whole.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    const bool hasAlpha = std::ranges::any_of(pixels.pixels(), [](Rgba8 pixel) { return pixel.a < 128; });
    const auto gray = [](Rgba8 pixel) { return qGray(pixel.r, pixel.g, pixel.b); };
    const bool isOnWhite = gray(pixels.at(0, 0)) >= 128;

    ColorBitmap tip({side, side});
    const glm::ivec2 corner = (tip.size() - pixels.size()) / 2;
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 0; x < pixels.width(); ++x) {
            const Rgba8 pixel = pixels.at(x, y);
            tip.at(corner.x + x, corner.y + y).a = hasAlpha ? pixel.a : isOnWhite ? 255 - gray(pixel) : gray(pixel);
        }
    }
    return {tip, TexelKind::Data};
}

DabOnTriangle::DabOnTriangle(const Dab& dab, const Surface& surface, const MappedTriangle& triangle, double texelMetres)
    : m_dab(dab), m_surface(surface), m_triangle(triangle), m_texelMetres(texelMetres),
      m_length(glm::distance(dab.from, dab.to)), m_falloff(dab.brush, texelMetres)
{
    // A texel's offset from the dab is split into parts along and across its axis. A still dab has no axis.
    glm::dmat3 offsetFromTexel = triangle.worldFromTexel;
    offsetFromTexel[2] = triangle.worldAt({0.5, 0.5}) - dab.from;
    const glm::dvec3 axis = unitOr(dab.to - dab.from, {});
    m_alongFromTexel = axis * offsetFromTexel;
    const glm::dmat3 across = offsetFromTexel - glm::outerProduct(axis, m_alongFromTexel);

    // A row that is parallel to the axis has no closest point: its distance is constant.
    m_missFromRow = {across[1], across[2]};
    if (glm::length(across[0]) > texelMetres * 1e-9) {
        m_squaredStep = glm::dot(across[0], across[0]);
        m_passingFromRow = -across[0] * m_missFromRow / m_squaredStep;
        m_missFromRow += glm::outerProduct(across[0], m_passingFromRow);
    }
}

Span DabOnTriangle::reach(Span span) const
{
    const auto [x, squaredDistance] = passingOf(span.y);
    const double outer = m_falloff.outer;
    if (!(squaredDistance < outer * outer))
        return {};
    const double spread = std::sqrt((outer * outer - squaredDistance) / m_squaredStep);
    const auto columnAt = [&](double place) {
        return int(std::min<double>(std::max<double>(span.begin, place), span.end));
    };
    // Whole groups of sixteen leave the vectorised loops no remainder.
    std::tie(span.begin, span.end) = std::pair(std::max(columnAt(x - spread) & ~15, span.begin),
                                               std::min((columnAt(x + spread + 1) + 15) & ~15, span.end));
    return span;
}

void DabOnTriangle::cover(const Span& span, std::span<float> coverage) const
{
    coverCapsule(span, coverage);
    if (m_dab.tip)
        applyTip(span, coverage);
    applyLimits(span, coverage);
}

void DabOnTriangle::applyLimits(const Span& span, std::span<float> coverage) const
{
    if (m_dab.brush.slopeDegrees.isOn)
        applySlope(span, coverage);
    for (std::size_t i = 0; m_dab.brush.heightMetres.isOn && i < coverage.size(); ++i)
        coverage[i] *= shareWithin(m_dab.brush.heightMetres, worldAt(span, i).y, m_texelMetres);
}

DabOnTriangle::Passing DabOnTriangle::passingOf(int row) const
{
    const glm::dvec3 miss = m_missFromRow[0] * double(row) + m_missFromRow[1];
    return {m_passingFromRow.x * row + m_passingFromRow.y, glm::dot(miss, miss)};
}

// These loops are over plain numbers, so that they are vectorised.
void DabOnTriangle::coverCapsule(const Span& span, std::span<float> coverage) const
{
    const Passing passing = passingOf(span.y);
    const auto across = [least = float(passing.squaredDistance), rate = float(m_squaredStep),
                         first = float(span.begin - passing.x)](int i) {
        return least + rate * (first + float(i)) * (first + float(i));
    };
    const Falloff falloff = m_falloff;
    const int count = int(coverage.size());
    if (m_length == 0) {
        for (int i = 0; i < count; ++i)
            coverage[i] = falloff(across(i));
        return;
    }
    const auto firstAlong = float(glm::dot(m_alongFromTexel, {span.begin, span.y, 1}));
    const auto stepAlong = float(m_alongFromTexel.x);
    const auto length = float(m_length);
    for (int i = 0; i < count; ++i) {
        const float along = firstAlong + stepAlong * float(i);
        const float beyond = along - std::min(std::max(0.0F, along), length);
        coverage[i] = falloff(across(i) + beyond * beyond);
    }
}

void DabOnTriangle::applyTip(const Span& span, std::span<float> coverage) const
{
    const double diameter = 2 * m_dab.brush.radiusMetres;
    const float level = m_dab.tip->levelFor({m_texelMetres / diameter, 0}, {0, m_texelMetres / diameter});
    for (std::size_t i = 0; i < coverage.size(); ++i) {
        const glm::dvec3 point = (worldAt(span, i) - m_dab.from) / diameter;
        const glm::dvec2 uv(0.5 + glm::dot(point, m_dab.axes.right), 0.5 - glm::dot(point, m_dab.axes.up));
        if (coverage[i] > 0)
            coverage[i] *= m_dab.tip->sample(uv, level, {Wrap::Clamp, Wrap::Clamp}).a;
    }
}

// Uses the shading normals, so that the paint's edge does not follow the triangles of a smooth hill.
void DabOnTriangle::applySlope(const Span& span, std::span<float> coverage) const
{
    constexpr double fadeDegrees = 4;
    const Triangle3 normals = m_surface.smoothNormals(m_triangle.number);
    for (std::size_t i = 0; i < coverage.size(); ++i) {
        const glm::dvec3 weights =
            clampedWeights(m_triangle.weightsAt(PixelGrid().centreOf(span.begin + int(i), span.y)));
        const double up = unitOr(interpolate(normals, weights), m_triangle.normal).y;
        coverage[i] *=
            shareWithin(m_dab.brush.slopeDegrees, glm::degrees(std::acos(std::clamp(up, -1.0, 1.0))), fadeDegrees);
    }
}

glm::dvec3 DabOnTriangle::worldAt(const Span& span, std::size_t index) const
{
    return m_triangle.worldAt(PixelGrid().centreOf(span.begin + int(index), span.y));
}

} // namespace daub
