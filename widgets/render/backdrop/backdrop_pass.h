#pragma once

#include "widgets/render/frame/frame.h"
#include "widgets/render/frame/pass.h"
#include "widgets/render/gl/program.h"

namespace daub {

/// Fills the pixels that nothing else has drawn with a quiet gradient, and the grid at height 0.
class BackdropPass : public Pass {
    void draw(const Frame& frame) override;
    Program m_program{"screen.vert", "backdrop.frag"};
    GlVertexArray m_noVertices;
};

} // namespace daub
