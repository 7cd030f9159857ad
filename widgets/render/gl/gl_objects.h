#pragma once

#include "core/base/error.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions_3_3_Core>
#include <QSurfaceFormat>

#include <utility>

namespace daub {

using Gl = QOpenGLFunctions_3_3_Core;

/// OpenGL 3.3 promises a fragment shader no more samplers than this.
inline constexpr int textureUnitCount = 16;

/// The surface format for an OpenGL 3.3 core context that reports when it is lost.
QSurfaceFormat glFormat();

/// The functions of the current context.
Gl& currentGl();

/// Whether the current context is a software renderer, where multisampling is slow.
bool isSoftwareGl();
/// The maker, the name and the version of the current context's driver.
QString describeGlDriver();

/// A GPU allocation failed. Data on the GPU may be incomplete.
class GpuOutOfMemory : public Error {
public:
    GpuOutOfMemory();
};

/// The driver has reset the GPU, and all that was on it is gone.
class GlContextLost : public Error {
public:
    GlContextLost();
};

/// OpenGL refused a call. It skips such a call, so drawing can go on.
class GlCallRefused : public Error {
public:
    explicit GlCallRefused(GLenum code);
};

/// Throws GpuOutOfMemory if an allocation has failed, or GlContextLost. Other errors are kept for checkGl.
void checkGpuMemory();
/// Throws for any error since the last call.
void checkGl();
/// Throws unless the framebuffer that is bound to `target` can be drawn to.
void checkFramebuffer(GLenum target);

/// Owns one OpenGL object. Its context must be current when it is constructed and destroyed, unless that has been lost.
template <void (Gl::*Generate)(GLsizei, GLuint*), void (Gl::*Delete)(GLsizei, const GLuint*)>
class GlObject {
public:
    GlObject() { (currentGl().*Generate)(1, &m_name); }
    GlObject(GlObject&& other) noexcept : m_name(std::exchange(other.m_name, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept
    {
        std::swap(m_name, other.m_name);
        return *this;
    }
    ~GlObject()
    {
        if (m_name != 0 && QOpenGLContext::currentContext())
            (currentGl().*Delete)(1, &m_name);
    }

    operator GLuint() const { return m_name; }

private:
    GLuint m_name = 0;
};

using GlBuffer = GlObject<&Gl::glGenBuffers, &Gl::glDeleteBuffers>;
using GlFramebuffer = GlObject<&Gl::glGenFramebuffers, &Gl::glDeleteFramebuffers>;
using GlSampler = GlObject<&Gl::glGenSamplers, &Gl::glDeleteSamplers>;
using GlTexture = GlObject<&Gl::glGenTextures, &Gl::glDeleteTextures>;
using GlVertexArray = GlObject<&Gl::glGenVertexArrays, &Gl::glDeleteVertexArrays>;

/// A position in the bound buffer, in the form that OpenGL takes it.
inline const void* bufferOffset(std::size_t bytes)
{
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

} // namespace daub
