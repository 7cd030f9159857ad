#pragma once

#include "core/base/parallel.h"
#include "core/sample/fields.h"

#include <initializer_list>

namespace daub {

/// A pixel of a relief.
struct ReliefPoint {
    glm::vec3 color{}; ///< sRGB, multiplied by `opacity`.
    float heightPixels = 0;
    float roughness = 0.9;
    float opacity = 1;
};

/// A coloured height field of fieldSide that repeats in all directions. Built-in materials are modelled as reliefs.
using Relief = Bitmap<ReliefPoint>;

/// The relief whose points are `pointAt(pixel)`.
template <class PointAt>
Relief reliefFrom(const PointAt& pointAt)
{
    Relief relief(glm::ivec2{fieldSide});
    parallelFor(fieldSide, [&](std::size_t y) {
        for (int x = 0; x < fieldSide; ++x)
            relief.at(x, int(y)) = pointAt(glm::ivec2(x, y));
    });
    return relief;
}

/// 0 at `from` and 1 at `to`, linear between them and constant beyond. `from` may be the greater.
inline float shareBetween(float from, float to, float value)
{
    return std::min(std::max((value - from) * (1 / (to - from)), 0.0F), 1.0F);
}

/// Puts `point` on the relief, unless the relief is higher there. `coverage` is the share of the pixel that it covers.
inline void layPoint(Relief& relief, glm::ivec2 pixel, const ReliefPoint& point, float coverage)
{
    ReliefPoint& old = tiledAt(relief, pixel);
    const float share = std::min(coverage, 1.0F) * shareBetween(-0.2, 0.2, point.heightPixels - old.heightPixels);
    old = {glm::mix(old.color, point.color, share), glm::mix(old.heightPixels, point.heightPixels, share),
           glm::mix(old.roughness, point.roughness, share), glm::mix(old.opacity, point.opacity, share)};
}

/// The colour that is written 0xRRGGBB.
inline glm::vec3 hexColor(int code)
{
    return glm::vec3(code >> 16, (code >> 8) & 255, code & 255) * (1.0F / 255);
}

/// The colour at `share`, from 0 to 1, of a gradient through two or more colours.
inline glm::vec3 gradientAt(std::initializer_list<int> codes, float share)
{
    const float place = shareBetween(0, 1, share) * 0.999F * float(codes.size() - 1);
    const int* below = codes.begin() + int(place);
    return glm::mix(hexColor(below[0]), hexColor(below[1]), place - float(int(place)));
}

/// Mixes `share` of the colour 0xRRGGBB into a point's colour.
inline void dye(ReliefPoint& point, int code, float share)
{
    point.color = glm::mix(point.color, hexColor(code), share);
}

/// A factor around 1 that varies a colour at every scale, from patches down to single grains.
inline float mottleAt(glm::ivec2 pixel, float patches, float grains)
{
    const float flecks = cloudAt(pixel, 2, 1);
    // Real stains have ragged, definite edges. Soft noise alone looks airbrushed.
    const float stain = glm::clamp(3 * cloudAt(pixel, 16, 2) + 1.8F * flecks, -0.9F, 0.9F);
    return 1 + patches * (stain + 0.7F * cloudAt(pixel, 4, 3)) + grains * cloudAt(pixel, 1, 3);
}

} // namespace daub
