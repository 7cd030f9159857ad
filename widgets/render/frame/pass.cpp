#include "widgets/render/frame/pass.h"

#include <QScopeGuard>

namespace daub {

void Pass::run(const Frame& frame)
{
    const QScopeGuard restore([&] { setUsualState(frame); });
    draw(frame);
}

void setUsualState(const Frame& frame)
{
    Gl& gl = frame.gl;
    for (const GLenum capability : {GL_BLEND, GL_CULL_FACE, GL_POLYGON_OFFSET_FILL, GL_SAMPLE_MASK, GL_CLIP_DISTANCE0})
        gl.glDisable(capability);
    gl.glEnable(GL_DEPTH_TEST);
    gl.glDepthFunc(GL_LESS);
    gl.glDepthMask(GL_TRUE);
    // Colours have premultiplied alpha, and the picture stays opaque.
    gl.glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    gl.glViewport(0, 0, frame.view.size.x, frame.view.size.y);
    gl.glEnable(GL_SCISSOR_TEST);
    frame.scissor(frame.region);

    gl.glUseProgram(0);
    gl.glBindVertexArray(0);
    for (int unit = 0; unit < textureUnitCount; ++unit)
        gl.glBindSampler(unit, 0);
    gl.glActiveTexture(GL_TEXTURE0);
}

} // namespace daub
