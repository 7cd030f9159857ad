#pragma once

#include "core/level/level.h"
#include "core/paint/brush/brush.h"

#include <QRandomGenerator>

#include <functional>

namespace daub {

/// Turns the pointer's path into the brush's: stabilised, and cut into short lines or spaced dabs.
class StrokePath {
public:
    /// A straight segment of the brush's path. A dab is a segment of zero length.
    struct Segment {
        Brush brush; ///< With the size and opacity that it has on this segment.
        glm::dvec3 from{};
        glm::dvec3 to{};
        SurfacePoint end; ///< The surface under `to`.
        SurfaceAxes axes; ///< The orientation of the tip.
    };

    /// `level` and `visibility` must outlive this.
    StrokePath(const Level& level, const Visibility& visibility, Brush brush, std::function<void(const Segment&)> take);

    void dabAt(const SurfacePoint& point, double pressure);
    void lineTo(const SurfacePoint& point, double pressure);
    /// Brings the brush to where the pointer last was.
    void lift();

private:
    struct Touch {
        SurfacePoint point;
        double pressure = 1;
    };

    void moveBrush(const Touch& to);
    /// `way` is the stroke's direction, or zero if that is not known.
    void dab(SurfacePoint point, glm::dvec3 centre, glm::dvec3 way, double pressure);
    std::optional<SurfacePoint> surfaceUnder(glm::dvec3 point, glm::dvec3 normal, double reachMetres) const;

    const Level& m_level;
    const Visibility& m_visibility;
    Brush m_brush;
    std::function<void(const Segment&)> m_take;
    std::optional<Touch> m_brushAt;
    std::optional<Touch> m_pointerAt; ///< Set while the brush lags behind the pointer.
    bool m_owesFirstDab = false;      ///< The first dab waits until the stroke's direction is known.
    double m_metresToNextDab = 0;
    int m_dabs = 0;
    QRandomGenerator m_random;
};

} // namespace daub
