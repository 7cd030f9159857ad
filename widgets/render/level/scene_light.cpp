#include "widgets/render/level/scene_light.h"

namespace daub {

void SceneLight::update(const Frame& frame)
{
    m_shadows.update(frame, m_depths, frame.display.lighting.sun(m_lights.sun).direction);
    m_shelter.update(frame, m_depths);
    chooseLamps(frame);
}

void SceneLight::use(const Frame& frame, Program& program, int firstUnit)
{
    const Lighting& lighting = frame.display.lighting;
    const Sun sun = lighting.sun(m_lights.sun);
    program.set("sunDirection", glm::vec3(sun.direction));
    program.set("sunColor", sun.color);
    program.set("cameraLight", lighting.setup.daylight * (lighting.sky ? 0.4 * lighting.sky->meanLuminance : 0.13));
    const Camera& camera = frame.view.camera;
    program.set("parallelView", camera.parallelMetres ? glm::vec3(camera.forward()) : glm::vec3(0));

    m_shadows.bind(firstUnit);
    program.set("shadowMap", firstUnit);
    program.setMatrix("shadowFromEye", m_shadows.mapFromWorld() * frame.worldFromEye());
    program.set("shadowTexelMetres", m_shadows.texelMetres());
    m_shelter.bind(firstUnit + 1);
    program.set("shelterMap", firstUnit + 1);
    program.set("shelterPerPixel", m_shelter.suits(frame) ? 1.0F / glm::vec2(frame.view.size) : glm::vec2(0));
    m_sky.use(frame, program, firstUnit + 2);

    program.set("lampCount", int(m_lampValues.size() / 3));
    program.set("lampSoftness", Lamp::softnessSquareMetres);
    if (!m_lampValues.empty())
        program.set("lamps", m_lampValues);
}

void SceneLight::chooseLamps(const Frame& frame)
{
    const glm::dvec3 eye = frame.view.camera.eye;
    const auto pixelsOf = [&](const Lamp& lamp) {
        return frame.view.pixelsOf(Box3{lamp.position, lamp.position}.grown(lamp.rangeMetres));
    };
    std::vector<Lamp> lamps = m_lights.lamps;
    std::erase_if(lamps, [&](const Lamp& lamp) { return pixelsOf(lamp).isEmpty(); });
    std::ranges::stable_sort(lamps, {}, [&](const Lamp& lamp) {
        return (std::pow(glm::distance(lamp.position, eye), 2) + 1) / lamp.intensity();
    });
    lamps.resize(std::min<std::size_t>(lamps.size(), mostLamps));

    m_lampValues.clear();
    for (const Lamp& lamp : lamps) {
        // The lamps are chosen for the whole picture first, so that a region that is drawn again matches the rest.
        if (pixelsOf(lamp).clippedTo(frame.region).isEmpty())
            continue;
        const double coneScale = 1 / (lamp.coneCosines.x - lamp.coneCosines.y);
        m_lampValues.insert(m_lampValues.end(), {{lamp.position - eye, 1 / (lamp.rangeMetres * lamp.rangeMetres)},
                                                 {lamp.color * frame.display.lighting.setup.lamps, coneScale},
                                                 {lamp.axis, -lamp.coneCosines.y * coneScale}});
    }
}

} // namespace daub
