#pragma once

#include "widgets/render/frame/pass.h"
#include "widgets/render/gl/program.h"

namespace daub {

/// Draws the display's lines, with a depth test.
class LinePass : public Pass {
    void draw(const Frame& frame) override;

    std::optional<Program> m_program;
    GlVertexArray m_array;
    GlBuffer m_lines;
};

} // namespace daub
