#pragma once

#include "widgets/render/frame/frame.h"

namespace daub {

/// One part of the frame's sky on the GPU, for a shader that includes sky.glsl.
class SkyTexture {
public:
    enum class Part { Picture, Blurs };

    explicit SkyTexture(Part part) : m_part(part) {}

    /// Sets up the bound `program`, and uploads the sky if it is new.
    void use(const Frame& frame, Program& program, int unit);

private:
    void upload(Gl& gl);

    Part m_part;
    SkyPtr m_sky;
    GlTexture m_texture;
};

} // namespace daub
