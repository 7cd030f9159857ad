#include "widgets/render/renderer.h"

namespace daub {

Renderer::Renderer(const Document& document) : m_document(document)
{
    for (const auto signal : {&Document::wasReset, &Document::levelChanged})
        QObject::connect(&document, signal, &m_connections, [this] { m_levelChanged = true; });
    QObject::connect(&document, &Document::canvasChanged, &m_connections, [this](FaceId face) {
        if (m_surfaces)
            m_surfaces->pages().invalidate(face);
    });
}

void Renderer::economise(int times)
{
    constexpr int usualSide = 4096;
    m_pageBudget = PageCache::defaultBudgetBytes >> (2 * times);
    m_voxels.limits().budgetBytes = VolumeLimits().budgetBytes >> (2 * times);
    m_textures.setLargestSide(times == 0 ? maxImageSide : usualSide >> times);
}

void Renderer::drawScene(const View& view, const Look& look, const Rect& region)
{
    const Paint& paint = m_document.paint();
    // Another observer of the document may cause a picture to be drawn before the news of a change gets here.
    if (std::exchange(m_levelChanged, false) || (m_surfaces && m_surfaces->level() != m_document.project().level)) {
        m_surfaces.reset();
        if (m_document.hasLevel() && !m_document.level().bounds().isEmpty())
            m_surfaces.emplace(m_document.project().level, paint, m_textures);
    }
    m_textures.dropUnused();

    const Frame frame = begin(view, look, region);
    m_gl.glClearColor(0, 0, 0, 1);
    m_gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (m_surfaces) {
        m_surfaces->pages().setBudget(m_pageBudget);
        frame.setCutting(true);
        m_surfaces->drawOpaque(frame, paint, clearance(view));
        frame.setCutting(false);
    }
    m_backdrop.draw(frame);
    m_voxels.draw(frame, m_document.project().collision);
    m_floor.draw(frame, m_document.project().collision);
    frame.setCutting(true);
    if (m_surfaces)
        m_surfaces->drawTransparent(frame, paint);
    end();
}

void Renderer::drawOverlay(const View& view, const Look& look, const SurfaceCursor& cursor)
{
    const Frame frame = begin(view, look, {{0, 0}, view.size});
    frame.setCutting(true);
    if (m_surfaces)
        m_cursor.draw(frame, m_document.level(), cursor);
    end();
}

double Renderer::clearance(const View& view) const
{
    const glm::dvec3 eye = view.camera.eye;
    const auto nearest = m_surfaces ? m_document.level().rays().nearest(eye, 1e12) : std::nullopt;
    return nearest ? glm::distance(nearest->position, eye) : 1;
}

Frame Renderer::begin(const View& view, const Look& look, const Rect& region)
{
    // The near plane keeps as far out as the level allows, which is what depth precision depends on.
    Frame frame{m_gl, view, look, region, std::max(clearance(view) / 4, 0.002)};
    const Project& project = m_document.project();
    const Box3 bounds = project.bounds().isEmpty() ? Box3{{}, {}} : project.bounds();
    if (look.voxels.isVisible && project.collision.hasVoxels())
        frame.nearMetres =
            std::min(frame.nearMetres, project.collision.placed().bounds().distanceTo(view.camera.eye) / 2 + 0.02);
    frame.farMetres = 2 * (glm::distance(view.camera.eye, bounds.centre()) + glm::length(bounds.size()) + 1);

    m_gl.glViewport(0, 0, view.size.x, view.size.y);
    m_gl.glEnable(GL_DEPTH_TEST);
    m_gl.glEnable(GL_SCISSOR_TEST);
    // Colours come weighted by alpha, and the picture stays opaque.
    m_gl.glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    frame.scissor(region);
    return frame;
}

void Renderer::end()
{
    m_gl.glDisable(GL_SCISSOR_TEST);
    m_gl.glDisable(GL_CLIP_DISTANCE0);
    m_gl.glBindVertexArray(0);
}

} // namespace daub
