#pragma once

#include "core/level/lights.h"
#include "widgets/render/frame/sky_texture.h"
#include "widgets/render/level/shelter_map.h"

namespace daub {

/// The light that falls on a level, for shaders/lighting.glsl.
class SceneLight {
public:
    /// The most lamps that shine in one picture. Those that look brightest from the camera are taken.
    static constexpr int mostLamps = 24;
    /// It takes this many texture units.
    static constexpr int unitCount = 3;

    SceneLight(const Level& level, const LevelBuffers& buffers) : m_lights(lightsOf(level)), m_depths(level, buffers) {}

    bool showsLamps(const Frame& frame) const
    {
        return !m_lights.lamps.empty() && frame.display.lighting.setup.lamps > 0;
    }
    /// Brings the shadows, the shelter and the choice of lamps up to date. That changes the scissor.
    void update(const Frame& frame);
    /// Sets up the bound `program`.
    void use(const Frame& frame, Program& program, int firstUnit);

private:
    void chooseLamps(const Frame& frame);

    LevelLights m_lights;
    DepthDrawer m_depths;
    ShadowMap m_shadows{2048};
    ShelterMap m_shelter;
    SkyTexture m_sky{SkyTexture::Part::Blurs};
    std::vector<glm::vec4> m_lampValues;
};

} // namespace daub
