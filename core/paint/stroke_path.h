#pragma once

#include "core/level/level.h"
#include "core/paint/brush.h"

#include <QRandomGenerator>

#include <functional>

namespace daub {

/// Turns where the pointer goes into where the brush goes: steadied, and cut into short lines or spaced dabs.
class StrokePath {
public:
    /// A straight piece of the brush's way. A dab is one of no length.
    struct Piece {
        Brush brush; ///< As large and as strong as it is there.
        glm::dvec3 from{};
        glm::dvec3 to{};
        SurfacePoint end; ///< The surface under `to`.
        SurfaceAxes axes; ///< Of the tip.
    };

    /// `level` and `visibility` must outlive this.
    StrokePath(const Level& level, const Visibility& visibility, Brush brush, std::function<void(const Piece&)> take);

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
    /// `way` is zero if it is not known.
    void dab(SurfacePoint point, glm::dvec3 centre, glm::dvec3 way, double pressure);
    std::optional<SurfacePoint> surfaceUnder(glm::dvec3 point, glm::dvec3 normal, double reachMetres) const;

    const Level& m_level;
    const Visibility& m_visibility;
    Brush m_brush;
    std::function<void(const Piece&)> m_take;
    std::optional<Touch> m_brushAt;
    std::optional<Touch> m_pointerAt; ///< While the brush lags behind it.
    bool m_owesFirstDab = false;      ///< It waits to know the stroke's direction.
    double m_metresToNextDab = 0;
    int m_dabs = 0;
    QRandomGenerator m_random;
};

} // namespace daub
