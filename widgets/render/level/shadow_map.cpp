#include "widgets/render/level/shadow_map.h"

#include <glm/gtc/matrix_transform.hpp>

namespace daub {

namespace {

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

/// Whether the camera sees a ceiling straight above it. A sky dome is too far up to be one.
bool isIndoors(const Frame& frame, const Level& level)
{
    constexpr double highestCeilingMetres = 40;
    const glm::dvec3 eye = frame.view.camera.eye;
    const std::optional<SurfacePoint> above = level.rays().pick({eye, {0, 1, 0}}, frame.display.scope.visibility);
    return above && above->position.y - eye.y < highestCeilingMetres;
}

} // namespace

void ShadowMap::update(const Frame& frame, DepthDrawer& drawer, glm::dvec3 towardsLight)
{
    const glm::dmat4 clip =
        clipFromWorld(frame.view.camera, drawer.level().bounds(), frame.clearanceMetres, towardsLight);
    const glm::dmat4 map = glm::scale(glm::translate(glm::dmat4(1), glm::dvec3(0.5)), glm::dvec3(0.5)) * clip;
    const bool indoors = isIndoors(frame, drawer.level());
    if (m_mapFromWorld == map && m_visibility == frame.display.scope.visibility && m_isIndoors == indoors)
        return;
    m_mapFromWorld = map;
    m_visibility = frame.display.scope.visibility;
    m_isIndoors = indoors;
    m_texelMetres = 1 / (glm::length(glm::dvec3(glm::transpose(map)[0])) * m_side);
    m_depths.fill(glm::ivec2(m_side), [&] {
        frame.gl.glEnable(GL_POLYGON_OFFSET_FILL);
        frame.gl.glPolygonOffset(1.5, 4);
        // From outside, the backs of single-sided triangles let the light in, as they let the camera look into a room.
        drawer.draw(frame, clip, indoors);
        frame.gl.glDisable(GL_POLYGON_OFFSET_FILL);
    });
}

} // namespace daub
