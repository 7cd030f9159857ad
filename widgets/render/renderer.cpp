#include "widgets/render/renderer.h"

#include "widgets/render/frame/scan_placement.h"

namespace daub {

void Renderer::economise(int times)
{
    constexpr int usualSide = 4096;
    m_level.setPaintBudget(GpuPaint::defaultBudgetBytes >> (2 * times));
    m_voxels.limits().budgetBytes = VolumeLimits().budgetBytes >> (2 * times);
    m_textures.setLargestSide(times == 0 ? maxImageSide : usualSide >> times);
}

void Renderer::drawScene(const View& view, const Display& display, const Rect& region)
{
    m_textures.dropUnused();
    const Frame frame = frameOf(view, display, region);
    setUsualState(frame);
    frame.gl.glClearColor(0, 0, 0, 1);
    frame.gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (Pass* pass : display.voxels.style == VoxelStyle::XRay ? m_xRayPasses : m_scenePasses)
        pass->run(frame);
    frame.gl.glDisable(GL_SCISSOR_TEST); // The scissor would also confine the copy to the window.
}

void Renderer::drawOverlay(const View& view, const Display& display, const SurfaceCursor& cursor)
{
    const Frame frame = frameOf(view, display, {{0, 0}, view.size});
    setUsualState(frame);
    if (!display.flaggedFaces.empty()) {
        m_flags.setCursor(FaceHighlight{display.flaggedFaces, true});
        m_flags.run(frame);
    }
    m_cursor.setCursor(cursor);
    m_cursor.run(frame);
    frame.gl.glDisable(GL_SCISSOR_TEST);
}

Frame Renderer::frameOf(const View& view, const Display& display, const Rect& region) const
{
    const Project& project = m_document.project();
    const glm::dvec3 eye = view.camera.eye;
    Frame frame{currentGl(), project, view, display, region};
    if (const auto nearest = project.level ? project.level->rays().nearest(eye, 1e12) : std::nullopt)
        frame.clearanceMetres = glm::distance(nearest->position, eye);

    // The near plane keeps as far out as the level allows, which is what depth precision depends on.
    frame.nearMetres = std::max(frame.clearanceMetres / 4, 0.002);
    if (display.voxels.isVisible && project.collision.hasVoxels())
        frame.nearMetres = std::min(frame.nearMetres, project.collision.placed().bounds().distanceTo(eye) / 2 + 0.02);
    Box3 bounds = project.bounds();
    if (display.scan) {
        bounds.add(scanBounds(*display.scan, project.collision));
        frame.nearMetres = std::min(frame.nearMetres, bounds.distanceTo(eye) / 2 + 0.02);
    }
    if (bounds.isEmpty())
        bounds = {{}, {}};
    if (view.camera.parallelMetres)
        frame.nearMetres = 0.01;
    frame.farMetres = 2 * (glm::distance(eye, bounds.centre()) + glm::length(bounds.size()) + 1);
    return frame;
}

} // namespace daub
