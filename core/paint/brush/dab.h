#pragma once

#include "core/image/mip_chain.h"
#include "core/paint/brush/brush.h"
#include "core/paint/canvas/face_map.h"

#include <span>

namespace daub {

/// Makes a brush tip of an image. An image with transparency paints where it is opaque; any other paints where it
/// differs from its top left pixel, so that black on white and white on black both work.
MipChain makeTip(const Texture& image);

/// The area that a brush covers along one straight segment of a stroke, ignoring occlusion.
struct Dab {
    Brush brush;
    glm::dvec3 from{};
    glm::dvec3 to{};
    const MipChain* tip = nullptr; ///< Spans the brush's diameter around `from`, along `axes`.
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

/// Computes a dab's coverage of one triangle's texels. What all rows share is precomputed.
class DabOnTriangle {
public:
    /// `dab` and `surface` must outlive this.
    DabOnTriangle(const Dab& dab, const Surface& surface, const MappedTriangle& triangle, double texelMetres);

    const MappedTriangle& triangle() const { return m_triangle; }
    /// The part of `span` that the dab may cover, which may be empty.
    Span reach(Span span) const;
    /// Gives each texel of `span` a coverage from 0 to 1.
    void cover(const Span& span, std::span<float> coverage) const;
    /// Multiplies `coverage` by the brush's slope and height limits.
    void applyLimits(const Span& span, std::span<float> coverage) const;

private:
    /// The closest approach of a row of texels to the dab's axis.
    struct Passing {
        double x;               ///< The texel column of the closest point.
        double squaredDistance; ///< From that point to the axis, in square metres.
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
    glm::dvec3 m_alongFromTexel{}; ///< Maps texel (x, y, 1) to metres along the axis.
    double m_squaredStep = 0;      ///< The squared distance across the axis of one step in x.
    glm::dvec2 m_passingFromRow{}; ///< Maps (row, 1) to Passing::x.
    glm::dmat2x3 m_missFromRow{};  ///< Maps (row, 1) to the vector from the axis to the row's closest point.
    Falloff m_falloff;
};

} // namespace daub
