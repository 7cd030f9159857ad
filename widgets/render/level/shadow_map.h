#pragma once

#include "widgets/render/frame/frame.h"
#include "widgets/render/gl/program.h"
#include "widgets/render/level/level_buffers.h"

namespace daub {

/// The sun's depth map. It covers a small level whole, and a large one around the camera, and is drawn again only
/// when the camera has left that part.
class ShadowMap {
public:
    ShadowMap();

    /// Redraws the map if need be. The bound framebuffer and viewport are kept.
    void update(const Frame& frame, const Level& level, const LevelBuffers& buffers);

    GLuint depths() const { return m_depths; }

    /// Maps the world to the shadow map's UV and depth, all in 0..1.
    const glm::dmat4& mapFromWorld() const { return m_mapFromWorld; }
    double texelMetres() const { return m_texelMetres; }

private:
    Program m_program{"shadow.vert", "shadow.frag"};
    GlTexture m_depths;
    GlFramebuffer m_framebuffer;
    Visibility m_visibility;
    glm::dmat4 m_mapFromWorld{0};
    double m_texelMetres = 0;
};

} // namespace daub
