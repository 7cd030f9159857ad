#include "widgets/render/gl/gl_objects.h"

#include <QOpenGLContext>
#include <QOpenGLVersionFunctionsFactory>

namespace daub {

namespace {

thread_local GLenum unreportedError = GL_NO_ERROR;

} // namespace

GpuOutOfMemory::GpuOutOfMemory() : Error(Tr::tr("the graphics card is out of memory")) {}

GlContextLost::GlContextLost() : Error(Tr::tr("the graphics driver has been reset")) {}

GlCallRefused::GlCallRefused(GLenum code)
    : Error(Tr::tr("the graphics driver reports the OpenGL error 0x%1").arg(code, 4, 16, QChar('0')))
{
}

void checkGpuMemory()
{
    // A driver may hold several errors.
    constexpr int mostErrors = 8;
    bool isOutOfMemory = false;
    Gl& gl = currentGl();
    for (int count = 0; count < mostErrors; ++count) {
        const GLenum code = gl.glGetError();
        if (code == GL_NO_ERROR)
            break;
        if (code == GL_CONTEXT_LOST)
            throw GlContextLost();
        isOutOfMemory = isOutOfMemory || code == GL_OUT_OF_MEMORY;
        unreportedError = code;
    }
    if (isOutOfMemory) {
        unreportedError = GL_NO_ERROR;
        throw GpuOutOfMemory();
    }
}

void checkGl()
{
    checkGpuMemory();
    if (const GLenum code = std::exchange(unreportedError, GL_NO_ERROR); code != GL_NO_ERROR)
        throw GlCallRefused(code);
}

void checkFramebuffer(GLenum target)
{
    checkGpuMemory();
    if (const GLenum status = currentGl().glCheckFramebufferStatus(target); status != GL_FRAMEBUFFER_COMPLETE)
        throw Error(Tr::tr("the graphics driver refuses a framebuffer (0x%1)").arg(status, 4, 16, QChar('0')));
}

QSurfaceFormat glFormat()
{
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setOption(QSurfaceFormat::ResetNotification);
    return format;
}

Gl& currentGl()
{
    return *QOpenGLVersionFunctionsFactory::get<Gl>();
}

QString describeGlDriver()
{
    QStringList facts;
    for (const GLenum fact : {GL_VENDOR, GL_RENDERER, GL_VERSION})
        facts << reinterpret_cast<const char*>(currentGl().glGetString(fact));
    return facts.join(", ");
}

bool isSoftwareGl()
{
    const QByteArray renderer =
        QByteArray(reinterpret_cast<const char*>(currentGl().glGetString(GL_RENDERER))).toLower();
    return renderer.contains("llvmpipe") || renderer.contains("soft");
}

} // namespace daub
