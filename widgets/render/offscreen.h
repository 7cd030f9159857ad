#pragma once

#include "widgets/render/renderer.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace daub {

/// An OpenGL 3.3 context with no window, made current on construction. Throws an Error that says what is missing.
class OffscreenContext {
public:
    OffscreenContext();

    void makeCurrent() { m_context.makeCurrent(&m_surface); }

private:
    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
};

/// Takes pictures of a document as the viewport shows it.
class OffscreenRenderer {
public:
    explicit OffscreenRenderer(const Document& document) : m_paint(document) {}
    OffscreenRenderer(const OffscreenRenderer&) = delete;
    OffscreenRenderer& operator=(const OffscreenRenderer&) = delete;
    ~OffscreenRenderer() { m_context.makeCurrent(); }

    Renderer& renderer() { return m_renderer; }
    /// Renders one picture, after evaluating the rules and paths and sorting the scan.
    QImage render(const View& view, Display display, int samples = 4, Sharpness sharpness = Sharpness::Full,
                  const SurfaceCursor& cursor = {});

private:
    OffscreenContext m_context;
    LivePaint m_paint;
    Renderer m_renderer{m_paint};
};

} // namespace daub
