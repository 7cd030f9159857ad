#include "widgets/render/voxels/voxel_pass.h"

namespace daub {

VoxelPass::VoxelPass()
{
    currentGl().glGetIntegerv(GL_MAX_3D_TEXTURE_SIZE, &m_limits.maxSide);
}

void VoxelPass::draw(const Frame& frame)
{
    const Collision& collision = frame.project.collision;
    const bool isOther = std::exchange(m_uploaded, collision.voxels()).lock() != collision.voxels();
    if (!collision.hasVoxels() || (m_texture && isOther && !m_texture->follow(*collision.voxels())))
        m_texture.reset();
    const VoxelDisplay& display = frame.display.voxels;
    if (!display.isVisible || !collision.hasVoxels())
        return;
    const PlacedVoxels voxels = collision.placed();
    if (!frame.scissor(frame.view.pixelsOf(voxels.bounds())))
        return;
    Gl& gl = frame.gl;
    if (!m_texture)
        m_texture.emplace(voxels.voxels(), m_limits);
    for (const int unit : {0, 1}) {
        gl.glActiveTexture(GL_TEXTURE0 + unit);
        gl.glBindTexture(GL_TEXTURE_3D, unit == 0 ? m_texture->blocks() : m_texture->clearances());
    }

    // All that the shader sees is in the texture's voxels, counted from the grid's corner in double precision here.
    const double shrink = std::ldexp(1.0, -m_texture->coarsening());
    const double voxelMetres = voxels.voxelMetres() / shrink;
    const Box3 clip = display.clipInGrid(voxels);
    const Box3 bounds = voxels.bounds();
    const double nearPixel = frame.view.metresPerPixelAtDepth(0);
    const QByteArray defines = "#define STYLE " + QByteArray::number(int(display.style)) + "\n#define IS_PARALLEL " +
                               (nearPixel > 0 ? "true\n" : "false\n");
    Program& program = m_programs.try_emplace(defines, "screen.vert", "voxels.frag", defines).first->second;
    program.use();
    program.setMatrix("eyeFromClip", glm::inverse(frame.clipFromEye()));
    program.setMatrix("clipFromEye", frame.clipFromEye());
    program.setMatrix("worldFromGrid", glm::dmat4(voxels.rotation()));
    program.set("voxels", 0);
    program.set("clearances", 1);
    program.set("cellShift", m_texture->cellShift());
    std::vector<glm::vec4> filled;
    for (const BlockRange& box : m_texture->filled())
        filled.insert(filled.end(), {glm::vec4(box.min * blockSide, 0), glm::vec4(box.max * blockSide, 0)});
    program.set("filledCount", int(m_texture->filled().size()));
    if (!filled.empty())
        program.set("filledBoxes", filled);
    program.set("eyeInGrid", glm::vec3(voxels.toGrid(frame.view.camera.eye) * shrink));
    program.set("gridSize", glm::vec3(glm::ceil(glm::dvec3(voxels.voxels().gridSize()) * shrink)));
    program.set("clipMin", glm::vec3(glm::floor(clip.min * shrink)));
    program.set("clipMax", glm::vec3(glm::ceil(clip.max * shrink)));
    program.set("voxelMetres", voxelMetres);
    program.set("pixelRatio", frame.display.pixelRatio);
    program.set("pixelVoxels", glm::vec2(nearPixel / voxelMetres, frame.view.metresPerPixelAtDepth(1) - nearPixel));
    program.set("sunDirection", glm::vec3(frame.display.lighting.sun({}).direction));
    program.set("heights",
                glm::vec2(bounds.min.y - frame.view.camera.eye.y, display.colorsByHeight ? bounds.size().y : 0));

    gl.glBindVertexArray(m_noVertices);
    gl.glEnable(GL_BLEND);
    gl.glDepthFunc(display.style == VoxelStyle::XRay ? GL_ALWAYS : GL_LEQUAL);
    gl.glDepthMask(display.style == VoxelStyle::Solid);
    if (display.style == VoxelStyle::Translucent)
        frame.makeSeeThrough(program);
    gl.glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace daub
