#include "widgets/viewport/gl_objects.h"

#include <QOpenGLContext>
#include <QOpenGLVersionFunctionsFactory>

namespace daub {

QSurfaceFormat glFormat()
{
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

Gl& currentGl()
{
    return *QOpenGLVersionFunctionsFactory::get<Gl>();
}

bool isSoftwareGl()
{
    const QByteArray renderer =
        QByteArray(reinterpret_cast<const char*>(currentGl().glGetString(GL_RENDERER))).toLower();
    return renderer.contains("llvmpipe") || renderer.contains("soft");
}

} // namespace daub
