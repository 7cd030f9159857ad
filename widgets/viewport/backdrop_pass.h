#pragma once

#include "widgets/viewport/frame.h"
#include "widgets/viewport/program.h"

namespace daub {

/// Fills the pixels that nothing else has drawn with a quiet gradient, and the grid at height 0.
class BackdropPass {
public:
    void draw(const Frame& frame);

private:
    Program m_program{"screen.vert", "backdrop.frag"};
    GlVertexArray m_noVertices;
};

} // namespace daub
