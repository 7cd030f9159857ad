#include "widgets/render/level/shelter_map.h"

#include <glm/gtc/matrix_transform.hpp>

namespace daub {

void ShelterMap::update(const Frame& frame, DepthDrawer& drawer)
{
    if (suits(frame) || frame.display.isDraft)
        return;
    m_view = frame.view;
    m_visibility = frame.display.scope.visibility;
    m_sky.update(frame, drawer, {0, 1, 0});
    const glm::ivec2 size = (frame.view.size + 1) / 2;
    m_depths.fill(size,
                  [&] { drawer.draw(frame, glm::translate(frame.clipFromEye(), -frame.view.camera.eye), false); });

    Gl& gl = frame.gl;
    gl.glDisable(GL_CLIP_DISTANCE0);
    gl.glBindVertexArray(m_noVertices);
    const auto run = [&](Program& program) {
        m_depths.bind(0);
        program.set("depths", 0);
        program.setMatrix("eyeFromClip", glm::inverse(frame.clipFromEye()));
        gl.glDrawArrays(GL_TRIANGLES, 0, 3);
    };
    m_noisy.fill(size, [&] {
        m_sky.bind(1);
        m_sampling.use();
        m_sampling.set("skyMap", 1);
        m_sampling.set("skyTexelMetres", m_sky.texelMetres());
        m_sampling.setMatrix("skyFromEye", m_sky.mapFromWorld() * frame.worldFromEye());
        run(m_sampling);
    });
    m_smooth.fill(size, [&] {
        m_noisy.bind(1);
        m_smoothing.use();
        m_smoothing.set("noisy", 1);
        run(m_smoothing);
    });
    frame.applyCut();
}

bool ShelterMap::suits(const Frame& frame) const
{
    return m_view.camera == frame.view.camera && m_view.size == frame.view.size &&
           m_visibility == frame.display.scope.visibility;
}

} // namespace daub
