#pragma once

#include "widgets/render/gl/gl_objects.h"

#include <glm/glm.hpp>

#include <functional>

namespace daub {

/// A texture to draw into.
class RenderTarget {
public:
    enum class Kind {
        Depths,
        ShadowDepths, ///< For a sampler2DShadow.
        TwoChannels,
    };

    explicit RenderTarget(Kind kind) : m_kind(kind) {}

    /// Clears the texture at this size, and runs `draw` on it. The bound framebuffer and the viewport are put back, but
    /// not the scissor.
    void fill(glm::ivec2 size, const std::function<void()>& draw);
    void bind(int unit) const;

private:
    void allocate();

    Kind m_kind;
    glm::ivec2 m_size{0};
    GlTexture m_texture;
    GlFramebuffer m_framebuffer;
};

} // namespace daub
