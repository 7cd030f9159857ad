#include "widgets/render/level/inspection_shader.h"

#include "core/paint/pages.h"

namespace daub {

void InspectionShader::draw(const Frame& frame, const Paint& paint, const std::vector<VisiblePage>& pages,
                            const std::vector<SurfaceId>& surfaces)
{
    Program& program = use(frame);
    const double density = paint.settings.texelsPerMetre;
    program.set("density", density);
    program.set("eyeInCheck", glm::vec3(glm::mod(frame.view.camera.eye * density / 64.0, 2.0)));
    if (frame.display.options.shading == Shading::Faces)
        bindFaceNumbers(frame);

    program.set("isPainted", 1);
    if (frame.display.options.shading == Shading::Mask) {
        for (const VisiblePage& page : pages)
            drawMask(frame, program, page);
    } else {
        for (const auto& [face, canvas] : paint.canvases)
            if (std::ranges::binary_search(surfaces, face.surface))
                drawCanvas(frame, program, *canvas.map, paint.settings);
    }

    program.set("isPainted", 0);
    frame.scissor(frame.region);
    for (const SurfaceId& surface : surfaces) {
        cullFor(frame, surface);
        program.set("firstTriangle", int(m_buffers.firstTriangle(surface)));
        m_buffers.draw({&surface, 1});
    }
}

Program& InspectionShader::use(const Frame& frame)
{
    const Shading shading = frame.display.options.shading;
    const QByteArray view = shading == Shading::Mask ? "MASK" : shading == Shading::Density ? "DENSITY" : "FACES";
    Program& program =
        m_programs.try_emplace(shading, "surface.vert", "inspect.frag", "#define " + view + '\n').first->second;
    program.use();
    program.setMatrix("clipFromEye", frame.clipFromEye());
    program.set("eyeInLevel", glm::vec3(frame.view.camera.eye - m_buffers.origin()));
    program.set("cutHeight", frame.cutAboveEye());
    return program;
}

void InspectionShader::cullFor(const Frame& frame, SurfaceId surface) const
{
    m_level.material(surface).doubleSided ? frame.gl.glDisable(GL_CULL_FACE) : frame.gl.glEnable(GL_CULL_FACE);
}

void InspectionShader::drawMask(const Frame& frame, Program& program, const VisiblePage& page)
{
    const PageLayout& layout = page.page->layout();
    const auto slice = std::ranges::find(layout.layers, frame.display.activeLayer);
    if (slice == layout.layers.end() || !frame.scissor(page.pixels))
        return;
    const PagePlace place = placeOf(layout, *page.map, frame.worldFromEye());
    program.setRows("canvasFromEye", place.pageFromEye);
    program.set("pageCore", place.core);
    program.set("slice", double(slice - layout.layers.begin()));
    m_textures.bind(0, GL_TEXTURE_2D_ARRAY, page.page->masks(), {Wrap::Clamp, Wrap::Clamp});
    cullFor(frame, page.map->face().surface);
    m_buffers.draw(page.map->face());
}

void InspectionShader::drawCanvas(const Frame& frame, Program& program, const FaceMap& map,
                                  const PaintSettings& settings)
{
    const PageGrid grid(map.frame().size, settings.maxImageSide);
    // A tiny face has a few whole texels, and so a higher density than was asked for.
    const double slack = std::log2(1 + 1.0 / std::max(map.frame().size.x - 1, 1));
    const double octaves = std::log2(map.texelsPerMetre().x / settings.texelsPerMetre);
    program.set("octaves", octaves > 0 ? std::max(octaves - slack, 0.0) : octaves);
    program.setRows("canvasFromEye", map.texelFromWorld() * frame.worldFromEye());
    program.set("pageStride", glm::vec2(grid.page({0, 0}).core.size()));
    program.set("lastCut", glm::vec2(grid.indices().max - 1));
    program.set("firstTriangle", int(m_buffers.firstTriangle(map.face())));
    cullFor(frame, map.face().surface);
    m_buffers.draw(map.face());
}

void InspectionShader::bindFaceNumbers(const Frame& frame)
{
    Gl& gl = frame.gl;
    gl.glActiveTexture(GL_TEXTURE0);
    gl.glBindTexture(GL_TEXTURE_BUFFER, m_faceNumbersTexture);
    if (m_faceNumbers)
        return;
    std::vector<std::uint32_t> numbers(m_level.triangleCount());
    for (std::uint32_t number = 0; const FaceId face : m_level.faces())
        std::fill_n(&numbers[m_buffers.firstTriangle(face)], m_level.triangles(face).size(), ++number);
    gl.glBindBuffer(GL_TEXTURE_BUFFER, m_faceNumbers.emplace());
    gl.glBufferData(GL_TEXTURE_BUFFER, GLsizeiptr(std::span(numbers).size_bytes()), numbers.data(), GL_STATIC_DRAW);
    gl.glTexBuffer(GL_TEXTURE_BUFFER, GL_R32UI, *m_faceNumbers);
}

} // namespace daub
