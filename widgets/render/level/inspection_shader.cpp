#include "widgets/render/level/inspection_shader.h"

#include "core/paint/pages.h"

namespace daub {

void InspectionShader::draw(const Frame& frame, const std::vector<SurfaceId>& surfaces)
{
    const Paint& paint = frame.project.paint;
    const Shading shading = frame.display.options.shading;
    const QByteArray view = shading == Shading::Mask ? "MASK" : shading == Shading::Density ? "DENSITY" : "FACES";
    Program& program =
        m_programs.try_emplace(shading, "surface.vert", "inspect.frag", "#define PAINTED 1\n#define " + view + '\n')
            .first->second;
    program.use();
    program.setMatrix("clipFromEye", frame.clipFromEye());
    program.set("pixelRatio", frame.display.pixelRatio);
    program.set("eyeInLevel", glm::vec3(frame.view.camera.eye - m_buffers.origin()));
    program.set("cutHeight", frame.cutAboveEye());
    program.set("heapWords", 0);
    program.set("heapVectors", 1);
    m_heap.bind(0, 1);

    program.set("activeLayer",
                int(std::ranges::find(paint.layers, frame.display.activeLayer, &Layer::id) - paint.layers.begin()));
    program.set("density", paint.settings.texelsPerMetre);
    program.set("eyeInCheck", glm::vec3(glm::mod(frame.view.camera.eye * paint.settings.texelsPerMetre / 64.0, 2.0)));
    program.set("pageSides", glm::vec2(paint.settings.maxImageSide, paint.settings.maxImageSide - 2 * PageGrid::apron));

    m_buffers.bind();
    for (const bool isDoubleSided : {false, true}) {
        std::vector<SurfaceId> batch;
        std::ranges::copy_if(surfaces, std::back_inserter(batch),
                             [&](SurfaceId id) { return m_level.material(id).doubleSided == isDoubleSided; });
        isDoubleSided ? frame.gl.glDisable(GL_CULL_FACE) : frame.gl.glEnable(GL_CULL_FACE);
        m_buffers.draw(batch);
    }
}

} // namespace daub
