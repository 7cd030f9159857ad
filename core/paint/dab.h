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
};

/// A brush's coverage, from the square of the distance in metres. Its rim is antialiased over one texel.
struct Falloff {
    Falloff(const Brush& brush, double texelMetres)
        : outer(float(brush.radiusMetres + texelMetres / 2)),
          inner(float(std::max(brush.radiusMetres * brush.hardness - texelMetres / 2, 0.0))),
          steepness(float(1 / (brush.radiusMetres * (1 - brush.hardness) + texelMetres)))
    {
    }

    float operator()(float squared) const
    {
        const float t = (outer - std::sqrt(std::min(std::max(squared, inner * inner), outer * outer))) * steepness;
        return t * t * (3 - 2 * t);
    }

    float outer;
    float inner;
    float steepness;
};

/// A dab on one triangle's texels. It works out once what all their rows share.
class DabOnTriangle {
public:
    /// `dab` and `surface` must outlive this.
    DabOnTriangle(const Dab& dab, const Surface& surface, const MappedTriangle& triangle, double texelMetres);

    const MappedTriangle& triangle() const { return m_triangle; }
    /// The part of `span` that may be covered. It is empty if none is.
    Span reach(Span span) const;
    /// Gives each texel of `span` a coverage from 0 to 1.
    void cover(const Span& span, std::span<float> coverage) const;
    /// The part of that which the brush's limits of slope and height play.
    void applyLimits(const Span& span, std::span<float> coverage) const;

private:
    /// Where a row of texels passes the dab's axis.
    struct Passing {
        double x;               ///< As a texel's column.
        double squaredDistance; ///< In metres.
    };

    Passing passingOf(int row) const;
    void coverCapsule(const Span& span, std::span<float> coverage) const;
    void applyTip(const Span& span, std::span<float> coverage) const;
    void applySlope(const Span& span, std::span<float> coverage) const;
    glm::dvec3 worldAt(const Span& span, std::size_t index) const;

    const Dab& m_dab;
    const Surface& m_surface;
    MappedTriangle m_triangle;
    double m_texelMetres;

    double m_length;
    glm::dvec3 m_alongFromTexel{}; ///< Metres along the axis, from (x, y, 1).
    double m_squaredStep = 0;      ///< How far a step in x leads across the axis, squared.
    glm::dvec2 m_passingFromRow{}; ///< From (y, 1).
    glm::dmat2x3 m_missFromRow{};  ///< The way from the axis to the passing, from (y, 1).
    Falloff m_falloff;
};

} // namespace daub
