#include "widgets/render/level/level_drawer.h"

namespace daub {

LevelDrawer::LevelDrawer(LevelPtr level, const Paint& paint, TextureCache& textures)
    : m_level(std::move(level)), m_buffers(*m_level), m_shader(textures, m_shadows),
      m_inspection(*m_level, m_buffers, textures)
{
    for (const auto& [face, canvas] : paint.canvases)
        m_pages.invalidate(face);
}

void LevelDrawer::drawOpaque(const Frame& frame)
{
    const Paint& paint = frame.project.paint;
    const Visibility& visibility = frame.display.scope.visibility;
    std::vector<VisiblePage> pages = m_pages.prepare(paint, frame.view);
    std::erase_if(pages, [&](const VisiblePage& page) { return !visibility.shows(page.map->face().surface); });
    std::vector<SurfaceId> inView;
    for (SurfaceId id; id.value < m_level->surfaces().size(); ++id.value)
        if (visibility.shows(id) && !frame.view.pixelsOf(m_level->bounds(id)).clippedTo(frame.region).isEmpty())
            inView.push_back(id);
    if (!frame.display.options.inspects())
        m_shader.compileFor(*m_level, frame.display.options.shading);
    m_stats = {.residentBytes = m_pages.residentBytes(), .uploadedBytes = m_pages.uploadedBytes()};
    if (frame.display.options.shading == Shading::Lit)
        m_shadows.update(frame, *m_level, m_buffers);
    m_shader.beginFrame(frame, m_buffers.origin());
    m_buffers.bind();

    m_transparentPages.clear();
    m_transparentSurfaces.clear();
    if (frame.display.options.inspects()) {
        frame.scissor(frame.region);
        m_inspection.draw(frame, paint, pages, inView);
        return;
    }
    for (const VisiblePage& page : pages) {
        if (const SurfaceId surface = page.map->face().surface; isTransparent(surface))
            m_transparentPages[surface].push_back(page);
        else
            draw(frame, paint, page);
    }

    std::map<int, std::vector<SurfaceId>> byMaterial;
    for (const SurfaceId id : inView)
        (isTransparent(id) ? m_transparentSurfaces : byMaterial[m_level->surface(id).material]).push_back(id);
    for (const auto& [material, surfaces] : byMaterial)
        draw(frame, surfaces);
    m_stats.shadersCompiled = m_shader.programCount();
}

void LevelDrawer::drawTransparent(const Frame& frame)
{
    const Paint& paint = frame.project.paint;
    std::ranges::stable_sort(m_transparentSurfaces, std::greater(), [&](SurfaceId id) {
        return glm::distance(m_level->bounds(id).centre(), frame.view.camera.eye);
    });
    m_shader.beginFrame(frame, m_buffers.origin());
    m_buffers.bind();
    frame.gl.glEnable(GL_BLEND);
    for (const SurfaceId& surface : m_transparentSurfaces) {
        // Pages write depth, which keeps the base from being blended over them.
        for (const VisiblePage& page : m_transparentPages[surface])
            draw(frame, paint, page);
        frame.gl.glDepthMask(GL_FALSE);
        draw(frame, {&surface, 1});
        frame.gl.glDepthMask(GL_TRUE);
    }
}

void LevelDrawer::draw(const Frame& frame, const Paint& paint, const VisiblePage& page)
{
    if (!frame.scissor(page.pixels))
        return;
    m_shader.useForPage(m_level->material(page.map->face().surface), paint, *page.map, *page.page);
    m_buffers.draw(page.map->face());
    ++m_stats.drawCalls;
    ++m_stats.pagesDrawn;
}

void LevelDrawer::draw(const Frame& frame, std::span<const SurfaceId> surfaces)
{
    frame.scissor(frame.region);
    m_shader.useForBase(m_level->material(surfaces.front()));
    m_buffers.draw(surfaces);
    ++m_stats.drawCalls;
}

} // namespace daub
