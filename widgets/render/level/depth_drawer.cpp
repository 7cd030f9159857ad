#include "widgets/render/level/depth_drawer.h"

#include <glm/gtc/matrix_transform.hpp>

namespace daub {

void DepthDrawer::draw(const Frame& frame, const glm::dmat4& clipFromWorld, bool withBacks)
{
    m_program.use();
    m_program.setMatrix("clipFromLevel", glm::translate(clipFromWorld, m_buffers.origin()));
    m_program.set("cutHeight", frame.cutAbove(m_buffers.origin().y));
    m_buffers.bind();
    for (const bool doubleSided : {false, true}) {
        std::vector<SurfaceId> surfaces;
        for (SurfaceId id; id.value < m_level.surfaces().size(); ++id.value)
            if (frame.display.scope.visibility.shows(id) && m_level.material(id).alphaMode == AlphaMode::Opaque &&
                m_level.material(id).doubleSided == doubleSided)
                surfaces.push_back(id);
        doubleSided || withBacks ? frame.gl.glDisable(GL_CULL_FACE) : frame.gl.glEnable(GL_CULL_FACE);
        m_buffers.draw(surfaces);
    }
}

} // namespace daub
