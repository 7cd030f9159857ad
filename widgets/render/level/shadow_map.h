#pragma once

#include "widgets/render/gl/render_target.h"
#include "widgets/render/level/depth_drawer.h"

namespace daub {

/// The depth map of a distant light. It covers a small level whole, and a large one around the camera, and is drawn
/// again only when the camera has left that part, or has gone in or out of doors.
class ShadowMap {
public:
    explicit ShadowMap(int side) : m_side(side) {}

    /// Redraws the map if need be, which changes the scissor.
    void update(const Frame& frame, DepthDrawer& drawer, glm::dvec3 towardsLight);
    void bind(int unit) const { m_depths.bind(unit); }

    /// Maps the world to the shadow map's UV and depth, all in 0..1.
    const glm::dmat4& mapFromWorld() const { return m_mapFromWorld; }
    double texelMetres() const { return m_texelMetres; }

private:
    int m_side;
    RenderTarget m_depths{RenderTarget::Kind::ShadowDepths};
    Visibility m_visibility;
    bool m_isIndoors = false;
    glm::dmat4 m_mapFromWorld{0};
    double m_texelMetres = 0;
};

} // namespace daub
