#include "widgets/render/level/level_drawer.h"

namespace daub {

LevelDrawer::LevelDrawer(const LivePaint& paint, TextureCache& textures)
    : m_level(paint.level()), m_live(paint), m_buffers(*m_level), m_paint(m_buffers),
      m_shader(textures, m_light, m_paint.heap()), m_inspection(*m_level, m_buffers, m_paint.heap())
{
    for (const auto& [face, canvas] : paint.canvases())
        m_paint.invalidate(face);
}

void LevelDrawer::drawOpaque(const Frame& frame)
{
    const Visibility& visibility = frame.display.scope.visibility;
    m_paint.prepare(m_live.canvases(), frame.project.paint.layers, frame.view);
    m_stats = {.residentBytes = m_paint.residentBytes()};

    std::vector<SurfaceId> inView;
    for (SurfaceId id; id.value < m_level->surfaces().size(); ++id.value)
        if (visibility.shows(id) && !frame.view.pixelsOf(m_level->bounds(id)).clippedTo(frame.region).isEmpty())
            inView.push_back(id);
    m_transparentSurfaces.clear();
    if (frame.display.options.inspects()) {
        m_inspection.draw(frame, inView);
        return;
    }

    m_shader.compileFor(*m_level, frame);
    if (frame.display.options.shading == Shading::Lit)
        m_light.update(frame);
    frame.scissor(frame.region);
    m_shader.beginFrame(frame, m_buffers.origin());
    m_buffers.bind();
    std::map<std::pair<int, bool>, std::vector<SurfaceId>> batches;
    for (const SurfaceId id : inView)
        (m_level->material(id).alphaMode == AlphaMode::Blend
             ? m_transparentSurfaces
             : batches[{m_level->surface(id).material, m_paint.isPainted(id)}])
            .push_back(id);
    for (const auto& [kind, surfaces] : batches)
        draw(surfaces);
    m_stats.shadersCompiled = m_shader.programCount();
    m_stats.uploadedBytes = m_paint.heap().takeWrittenBytes();
}

void LevelDrawer::drawTransparent(const Frame& frame)
{
    if (frame.display.options.inspects())
        return;
    std::ranges::stable_sort(m_transparentSurfaces, std::greater(), [&](SurfaceId id) {
        return glm::distance(m_level->bounds(id).centre(), frame.view.camera.eye);
    });
    m_shader.beginFrame(frame, m_buffers.origin());
    frame.gl.glEnable(GL_BLEND);
    frame.gl.glDepthMask(GL_FALSE);
    drawMeshDecals(frame);
    m_buffers.bind();
    for (const SurfaceId& surface : m_transparentSurfaces)
        draw({&surface, 1});
}

void LevelDrawer::draw(std::span<const SurfaceId> surfaces)
{
    m_shader.use(m_level->material(surfaces.front()), m_paint.isPainted(surfaces.front()));
    m_buffers.draw(surfaces);
    ++m_stats.drawCalls;
}

void LevelDrawer::drawMeshDecals(const Frame& frame)
{
    m_decals.update(*m_level, frame.project.paint.decals, m_buffers.origin());
    if (frame.display.options.isSolo)
        return;
    // The decals' lift suits engines, whose near plane is fixed. The viewport's moves, so add a polygon offset.
    frame.gl.glEnable(GL_POLYGON_OFFSET_FILL);
    frame.gl.glPolygonOffset(-1, -4);
    for (const auto& [material, runs] : m_decals.batches(frame.display.scope.visibility)) {
        m_shader.use(*material, false);
        m_decals.triangles().bind();
        m_decals.triangles().draw(runs);
        ++m_stats.drawCalls;
    }
    frame.gl.glDisable(GL_POLYGON_OFFSET_FILL);
}

} // namespace daub
