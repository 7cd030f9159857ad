#include "widgets/render/frame/frame.h"

#include <glm/gtc/matrix_transform.hpp>

namespace daub {

glm::dmat4 Frame::clipFromEye() const
{
    const glm::dvec2 half = glm::dvec2(view.aspect(), 1) * view.camera.spanAt(nearMetres) / 2.0;
    const glm::dmat4 clipFromView = view.camera.parallelMetres
                                        ? glm::ortho(-half.x, half.x, -half.y, half.y, nearMetres, farMetres)
                                        : glm::frustum(-half.x, half.x, -half.y, half.y, nearMetres, farMetres);
    return clipFromView * glm::dmat4(glm::transpose(view.camera.axes()));
}

glm::dmat4 Frame::worldFromEye() const
{
    return glm::translate(glm::dmat4(1), view.camera.eye);
}

void Frame::applyCut() const
{
    if (display.scope.visibility.cutHeight)
        gl.glEnable(GL_CLIP_DISTANCE0);
}

void Frame::makeSeeThrough(Program& program) const
{
    GLint samples = 0;
    gl.glGetIntegerv(GL_SAMPLES, &samples);
    const bool hasScan = display.scan != nullptr;
    program.set("isOpaque", int(hasScan));
    program.set("isChequered", int(hasScan && samples < 2));
    gl.glEnable(GL_BLEND);
    gl.glDepthMask(hasScan);
    if (hasScan && samples >= 2) {
        gl.glEnable(GL_SAMPLE_MASK);
        gl.glSampleMaski(0, 0x55555555);
    }
}

bool Frame::scissor(const Rect& pixels) const
{
    const Rect part = pixels.clippedTo(region);
    if (!part.isEmpty())
        gl.glScissor(part.min.x, view.size.y - part.max.y, part.size().x, part.size().y);
    return !part.isEmpty();
}

} // namespace daub
