#pragma once

#include "core/image/mip_chain.h"
#include "core/paint/brush.h"
#include "core/paint/face_map.h"

#include <span>

namespace daub {

/// An image as a brush's shape. One with transparency paints where it is opaque, and any other where it differs from
/// its top left corner, so that black on white and white on black both work.
MipChain makeTip(const Texture& image);

/// What a brush covers on one straight piece of its way, whether it can see it or not.
struct Dab {
    Brush brush;
    glm::dvec3 from{};
    glm::dvec3 to{};
    const MipChain* tip = nullptr; ///< It spans the brush's diameter around `from`, along `axes`.
    SurfaceAxes axes;

    /// Gives each texel of `span`, which lies on `triangle` of `surface`, a coverage from 0 to 1.
    void cover(const Surface& surface, const MappedTriangle& triangle, const Span& span, double texelMetres,
               std::span<float> coverage) const;
};

} // namespace daub
