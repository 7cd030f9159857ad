#include "widgets/render/frame/sky_texture.h"

namespace daub {

void SkyTexture::use(const Frame& frame, Program& program, int unit)
{
    const Lighting& lighting = frame.display.lighting;
    program.set("exposure", std::exp2(lighting.setup.exposureStops));
    program.set("daylight", lighting.setup.daylight);
    if (!lighting.sky)
        return;
    frame.gl.glActiveTexture(GL_TEXTURE0 + unit);
    frame.gl.glBindTexture(GL_TEXTURE_2D, m_texture);
    if (std::exchange(m_sky, lighting.sky) != lighting.sky)
        upload(frame.gl);
    program.set("skyMap", unit);
    program.setMatrix("skyFromWorld", glm::dmat4(glm::transpose(lighting.worldFromSky())));
}

void SkyTexture::upload(Gl& gl)
{
    const std::span<const Panorama> mips = m_part == Part::Blurs ? m_sky->blurs : std::span(&m_sky->picture, 1);
    for (int level = 0; const Panorama& mip : mips)
        gl.glTexImage2D(GL_TEXTURE_2D, level++, GL_RGB16F, mip.width(), mip.height(), 0, GL_RGB, GL_FLOAT, mip.row(0));
    checkGpuMemory();
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, int(mips.size()) - 1);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

} // namespace daub
