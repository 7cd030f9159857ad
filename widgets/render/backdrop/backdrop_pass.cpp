#include "widgets/render/backdrop/backdrop_pass.h"

namespace daub {

void BackdropPass::draw(const Frame& frame)
{
    const Display& display = frame.display;
    if (display.lighting.sky && display.lighting.setup.showsSky && display.options.shading == Shading::Lit &&
        !frame.view.camera.parallelMetres)
        usePanorama(frame);
    else
        useGradient(frame);
    frame.gl.glBindVertexArray(m_noVertices);
    frame.gl.glDepthFunc(GL_LEQUAL);
    frame.gl.glDrawArrays(GL_TRIANGLES, 0, 3);
}

void BackdropPass::usePanorama(const Frame& frame)
{
    Program& program = m_panorama ? *m_panorama : m_panorama.emplace("screen.vert", "panorama.frag");
    program.use();
    program.setMatrix("eyeFromClip", glm::inverse(frame.clipFromEye()));
    m_sky.use(frame, program, 0);
}

void BackdropPass::useGradient(const Frame& frame)
{
    const glm::dvec3 eye = frame.view.camera.eye;
    const std::optional<double> parallel = frame.view.camera.parallelMetres;
    const double spacing =
        std::pow(10, std::floor(std::log10(std::max(parallel ? *parallel / 5 : std::abs(eye.y) / 2, 1.0))));
    const glm::dvec2 overCell = glm::mod(glm::dvec2(eye.x, eye.z) / spacing, 10.0);
    m_gradient.use();
    m_gradient.setMatrix("eyeFromClip", glm::inverse(frame.clipFromEye()));
    m_gradient.set("eyeInCells", glm::vec3(overCell.x, eye.y / spacing, overCell.y));
    m_gradient.set("parallelCellMetres", parallel ? spacing : 0.0);
    m_gradient.set("pixelRatio", frame.display.pixelRatio);
    m_gradient.set("gridStrength", frame.display.options.showsGrid ? 1.0 : 0.0);
}

} // namespace daub
