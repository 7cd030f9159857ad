#include "widgets/render/offscreen.h"

#include "core/base/error.h"
#include "widgets/render/frame/scan_placement.h"

#include <QOpenGLFramebufferObject>
#include <QOpenGLFramebufferObjectFormat>
#include <QOpenGLVersionFunctionsFactory>

namespace daub {

OffscreenContext::OffscreenContext()
{
    m_surface.setFormat(glFormat());
    m_surface.create();
    m_context.setFormat(glFormat());
    if (!m_context.create() || !m_context.makeCurrent(&m_surface) ||
        !QOpenGLVersionFunctionsFactory::get<Gl>(&m_context))
        throw Error(Tr::tr("OpenGL 3.3 is not available. Daub needs a display with a graphics driver or Mesa; where "
                           "there is no display, run it under xvfb-run"));
}

QImage OffscreenRenderer::render(const View& view, Display display, int samples, Sharpness sharpness,
                                 const SurfaceCursor& cursor)
{
    m_paint.catchUp(sharpness);
    if (display.scan)
        display.scanOrder = std::make_shared<ScanOrder::element_type>(
            drawingOrder(*display.scan, scanViewOf(m_paint.document().project().collision, view.camera)));
    m_context.makeCurrent();
    QOpenGLFramebufferObjectFormat format;
    format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
    format.setSamples(samples);
    checkGpuMemory(); // Qt clears the errors that are pending when it makes a framebuffer.
    QOpenGLFramebufferObject target(view.size.x, view.size.y, format);
    checkGpuMemory();
    if (!target.bind())
        throw Error(
            Tr::tr("the graphics driver cannot make a picture of %1 × %2 pixels").arg(view.size.x).arg(view.size.y));
    m_renderer.drawScene(view, display, {{0, 0}, view.size});
    m_renderer.drawOverlay(view, display, cursor);
    checkGl();
    return target.toImage().convertToFormat(QImage::Format_RGB32);
}

} // namespace daub
