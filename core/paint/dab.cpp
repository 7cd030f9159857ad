#include "core/paint/dab.h"

#include "core/image/color.h"

#include <QImage>

#include <algorithm>

namespace daub {

namespace {

float toUnit(float value)
{
    return std::min(std::max(0.0F, value), 1.0F);
}

/// Texels in a row, measured from the start of the dab.
struct Row {
    glm::vec3 first{};
    glm::vec3 step{};

    glm::vec3 at(std::size_t index) const { return first + step * float(int(index)); }
};

/// The rim is antialiased over one texel.
void coverCapsule(const Dab& dab, Row row, double texelMetres, std::span<float> coverage)
{
    const glm::vec3 along = dab.to - dab.from;
    const glm::vec3 projection = along / std::max(glm::dot(along, along), 1e-20F);
    const auto outer = float(dab.brush.radiusMetres + texelMetres / 2);
    const auto steepness = float(1 / (dab.brush.radiusMetres * (1 - dab.brush.hardness) + texelMetres));
    for (std::size_t i = 0; i < coverage.size(); ++i) {
        const glm::vec3 point = row.at(i);
        const float distance = glm::length(point - along * toUnit(glm::dot(point, projection)));
        const float t = toUnit((outer - distance) * steepness);
        coverage[i] = t * t * (3 - 2 * t);
    }
}

void applyTip(const Dab& dab, Row row, double texelMetres, std::span<float> coverage)
{
    const double diameter = 2 * dab.brush.radiusMetres;
    const float level = dab.tip->levelFor({texelMetres / diameter, 0}, {0, texelMetres / diameter});
    for (std::size_t i = 0; i < coverage.size(); ++i) {
        const glm::dvec3 point = glm::dvec3(row.at(i)) / diameter;
        const glm::dvec2 uv(0.5 + glm::dot(point, dab.axes.right), 0.5 - glm::dot(point, dab.axes.up));
        if (coverage[i] > 0)
            coverage[i] *= dab.tip->sample(uv, level, {Wrap::Clamp, Wrap::Clamp}).a;
    }
}

/// 1 within the limit, falling to 0 over `fade` beyond it.
float within(const Limit& limit, double value, double fade)
{
    return toUnit(float(1 - std::max(limit.min - value, value - limit.max) / fade));
}

/// By the shading normals, so that the paint's edge does not follow the triangles of a smooth hill.
void applySlope(const Limit& slope, const Surface& surface, const MappedTriangle& triangle, const Span& span,
                std::span<float> coverage)
{
    constexpr double fadeDegrees = 4;
    std::array<glm::dvec3, 3> normals{};
    std::ranges::transform(triangle.vertices, normals.begin(),
                           [&](std::uint32_t vertex) { return surface.worldNormal(vertex); });
    for (std::size_t i = 0; i < coverage.size(); ++i) {
        const glm::dvec3 weights =
            clampedWeights(triangle.weightsAt(PixelGrid().centreOf(span.begin + int(i), span.y)));
        const double up = unitOr(interpolate(normals, weights), triangle.normal).y;
        coverage[i] *= within(slope, glm::degrees(std::acos(std::clamp(up, -1.0, 1.0))), fadeDegrees);
    }
}

} // namespace

MipChain makeTip(const Texture& image)
{
    constexpr int largestSide = 512;
    const QImage whole = asQImage(image.pixels);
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

void Dab::cover(const Surface& surface, const MappedTriangle& triangle, const Span& span, double texelMetres,
                std::span<float> coverage) const
{
    const Row row{triangle.worldAt(PixelGrid().centreOf(span.begin, span.y)) - from,
                  interpolate(triangle.world, triangle.weightsFromTexel[0])};
    coverCapsule(*this, row, texelMetres, coverage);
    if (tip)
        applyTip(*this, row, texelMetres, coverage);
    if (brush.slopeDegrees.isOn)
        applySlope(brush.slopeDegrees, surface, triangle, span, coverage);
    for (std::size_t i = 0; brush.heightMetres.isOn && i < coverage.size(); ++i)
        coverage[i] *= within(brush.heightMetres, from.y + row.at(i).y, texelMetres);
}

} // namespace daub
