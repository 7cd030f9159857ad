#include "widgets/render/gl/render_target.h"

#include <QScopeGuard>

namespace daub {

void RenderTarget::fill(glm::ivec2 size, const std::function<void()>& draw)
{
    Gl& gl = currentGl();
    GLint framebuffer = 0;
    glm::ivec4 viewport(0);
    gl.glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    gl.glGetIntegerv(GL_VIEWPORT, &viewport.x);
    const QScopeGuard restore([&] {
        gl.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        gl.glViewport(viewport.x, viewport.y, viewport.z, viewport.w);
    });
    gl.glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    if (std::exchange(m_size, size) != size)
        allocate();
    gl.glViewport(0, 0, size.x, size.y);
    gl.glScissor(0, 0, size.x, size.y);
    gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw();
}

void RenderTarget::bind(int unit) const
{
    Gl& gl = currentGl();
    gl.glActiveTexture(GL_TEXTURE0 + unit);
    gl.glBindTexture(GL_TEXTURE_2D, m_size.x > 0 ? GLuint(m_texture) : 0);
}

void RenderTarget::allocate()
{
    Gl& gl = currentGl();
    const bool hasColor = m_kind == Kind::TwoChannels;
    gl.glBindTexture(GL_TEXTURE_2D, m_texture);
    gl.glTexImage2D(GL_TEXTURE_2D, 0, hasColor ? GL_RG8 : GL_DEPTH_COMPONENT24, m_size.x, m_size.y, 0,
                    hasColor ? GL_RG : GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    checkGpuMemory();
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        gl.glTexParameteri(GL_TEXTURE_2D, filter, m_kind == Kind::Depths ? GL_NEAREST : GL_LINEAR);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        gl.glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
    if (m_kind == Kind::ShadowDepths)
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    gl.glFramebufferTexture(GL_FRAMEBUFFER, hasColor ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT, m_texture, 0);
    // Before OpenGL 4.1, a framebuffer with no colour is complete only if it neither draws nor reads any.
    gl.glDrawBuffer(hasColor ? GL_COLOR_ATTACHMENT0 : GL_NONE);
    gl.glReadBuffer(GL_NONE);
    checkFramebuffer(GL_FRAMEBUFFER);
}

} // namespace daub
