#pragma once

#include "widgets/render/frame/frame.h"
#include "widgets/render/frame/pass.h"
#include "widgets/render/frame/sky_texture.h"
#include "widgets/render/gl/program.h"

namespace daub {

/// Fills the pixels that nothing else has drawn: with the sky's panorama, or a quiet gradient and the grid at height 0.
class BackdropPass : public Pass {
    void draw(const Frame& frame) override;
    void useGradient(const Frame& frame);
    void usePanorama(const Frame& frame);

    Program m_gradient{"screen.vert", "backdrop.frag"};
    std::optional<Program> m_panorama;
    SkyTexture m_sky{SkyTexture::Part::Picture};
    GlVertexArray m_noVertices;
};

} // namespace daub
