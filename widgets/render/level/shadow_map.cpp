#include "widgets/render/level/shadow_map.h"

#include <QScopeGuard>

#include <glm/gtc/matrix_transform.hpp>

namespace daub {

namespace {

constexpr int mapSide = 2048;

glm::dmat4 clipFromWorld(const Camera& camera, const Box3& bounds, double clearance, glm::dvec3 sunDirection)
{
    const double levelRadius = glm::length(bounds.size()) / 2 + 0.01;
    const glm::dmat4 sunFromWorld =
        glm::lookAt(bounds.centre(), bounds.centre() - sunDirection, uprightAxes(sunDirection).up);
    double radius = std::exp2(std::ceil(std::log2(std::max(camera.parallelMetres.value_or(clearance * 2) * 2, 32.0))));
    glm::dvec2 centre(0);
    if (radius < levelRadius) {
        const glm::dvec2 ahead = transformPoint(
            sunFromWorld,
            camera.eye + camera.forward() * (camera.parallelMetres ? camera.depthOf(bounds.centre()) : radius / 2));
        centre = glm::round(ahead / (radius / 4)) * (radius / 4);
    } else {
        radius = levelRadius;
    }
    return glm::ortho(centre.x - radius, centre.x + radius, centre.y - radius, centre.y + radius, -levelRadius,
                      levelRadius) *
           sunFromWorld;
}

} // namespace

ShadowMap::ShadowMap()
{
    Gl& gl = currentGl();
    gl.glBindTexture(GL_TEXTURE_2D, m_depths);
    gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, mapSide, mapSide, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);

    GLint target = 0;
    gl.glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    const QScopeGuard restore([&] { gl.glBindFramebuffer(GL_FRAMEBUFFER, target); });
    gl.glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    gl.glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, m_depths, 0);
    // Before OpenGL 4.1, a framebuffer with no colour is complete only if it neither draws nor reads any.
    gl.glDrawBuffer(GL_NONE);
    gl.glReadBuffer(GL_NONE);
    checkFramebuffer(GL_FRAMEBUFFER);
}

void ShadowMap::update(const Frame& frame, const Level& level, const LevelBuffers& buffers)
{
    const glm::dmat4 clip =
        clipFromWorld(frame.view.camera, level.bounds(), frame.clearanceMetres, frame.display.lighting.sunDirection);
    const glm::dmat4 map = glm::scale(glm::translate(glm::dmat4(1), glm::dvec3(0.5)), glm::dvec3(0.5)) * clip;
    if (m_mapFromWorld == map && m_visibility == frame.display.scope.visibility)
        return;
    m_mapFromWorld = map;
    m_visibility = frame.display.scope.visibility;
    m_texelMetres = 1 / (glm::length(glm::dvec3(glm::transpose(map)[0])) * mapSide);

    Gl& gl = frame.gl;
    GLint target = 0;
    gl.glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_framebuffer);

    gl.glViewport(0, 0, mapSide, mapSide);
    gl.glScissor(0, 0, mapSide, mapSide);
    gl.glClear(GL_DEPTH_BUFFER_BIT);

    m_program.use();
    m_program.setMatrix("clipFromLevel", glm::translate(clip, buffers.origin()));
    m_program.set("cutHeight", frame.cutAbove(buffers.origin().y));
    buffers.bind();
    gl.glEnable(GL_POLYGON_OFFSET_FILL);
    gl.glPolygonOffset(1.5, 4);
    // The backs of single-sided triangles let the sun in, as they let the camera look into a room.
    for (const bool doubleSided : {false, true}) {
        std::vector<SurfaceId> casters;
        for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
            if (m_visibility.shows(id) && level.material(id).alphaMode == AlphaMode::Opaque &&
                level.material(id).doubleSided == doubleSided)
                casters.push_back(id);
        doubleSided ? gl.glDisable(GL_CULL_FACE) : gl.glEnable(GL_CULL_FACE);
        buffers.draw(casters);
    }
    gl.glDisable(GL_POLYGON_OFFSET_FILL);
    gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    gl.glViewport(0, 0, frame.view.size.x, frame.view.size.y);
}

} // namespace daub
