#include "widgets/render/lines/line_pass.h"

namespace daub {

void LinePass::draw(const Frame& frame)
{
    if (frame.display.lines.empty())
        return;
    using Line = std::array<glm::vec4, 3>;
    std::vector<Line> lines;
    const glm::dvec3 eye = frame.view.camera.eye;
    lines.reserve(frame.display.lines.size());
    for (const auto& [from, to, color, width, style] : frame.display.lines)
        lines.push_back({glm::vec4(from - eye, (width + 0.5) * frame.display.pixelRatio),
                         glm::vec4(to - eye, 0),
                         {color.redF(), color.greenF(), color.blueF(), 1}});
    Gl& gl = frame.gl;
    gl.glBindVertexArray(m_array);
    gl.glBindBuffer(GL_ARRAY_BUFFER, m_lines);
    gl.glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(std::span(lines).size_bytes()), lines.data(), GL_STREAM_DRAW);
    for (GLuint attribute = 0; attribute < Line().size(); ++attribute) {
        gl.glEnableVertexAttribArray(attribute);
        gl.glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, sizeof(Line),
                                 bufferOffset(attribute * sizeof(glm::vec4)));
        gl.glVertexAttribDivisor(attribute, 1);
    }
    if (!m_program)
        m_program.emplace("lines.vert", "lines.frag");
    m_program->use();
    m_program->setMatrix("clipFromEye", frame.clipFromEye());
    m_program->set("pictureSize", glm::vec2(frame.view.size));
    gl.glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, GLsizei(lines.size()));
}

} // namespace daub
