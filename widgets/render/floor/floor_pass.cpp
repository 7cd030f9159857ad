#include "widgets/render/floor/floor_pass.h"

#include "core/collision/player/walkable_floor.h"

namespace daub {

void FloorPass::draw(const Frame& frame)
{
    const Collision& collision = frame.project.collision;
    const Display& display = frame.display;
    if (!display.tintedFloor || !collision.hasVoxels())
        return;
    Gl& gl = frame.gl;
    gl.glBindVertexArray(m_array);
    if (m_uploaded.lock() != display.tintedFloor)
        upload(*display.tintedFloor);
    m_uploaded = display.tintedFloor;

    // The tint is clipped like the voxels, or like the level if the voxels are hidden.
    const PlacedVoxels voxels = collision.placed();
    const glm::dmat4 eyeFromWorld = glm::inverse(frame.worldFromEye());
    const Box3 clip =
        display.voxels.isVisible ? display.voxels.clipInGrid(voxels) : Box3{{}, voxels.voxels().gridSize()};
    if (!m_program)
        m_program.emplace("floor.vert", "floor.frag");
    m_program->use();
    m_program->setMatrix("clipFromEye", frame.clipFromEye());
    m_program->setMatrix("eyeFromGround", eyeFromWorld * display.tintedFloor->worldFromGround);
    const glm::dmat4 gridFromGround = glm::inverse(voxels.worldFromGrid()) * display.tintedFloor->worldFromGround;
    m_program->setMatrix("gridFromGround", gridFromGround);
    // Coarsened voxels rise above the floor, so the tint goes on top of them.
    m_program->set("shownVoxels", glm::vec2(display.voxels.isVisible ? 1 << m_voxels.coarsening() : 1,
                                            std::round(glm::inverse(gridFromGround)[3].y)));
    m_program->set("clipMin", glm::vec3(clip.min - 0.001));
    m_program->set("clipMax", glm::vec3(clip.max + 0.001));
    m_program->set("cutHeight", display.voxels.isVisible ? 1e12 : frame.cutAboveEye());

    frame.makeSeeThrough(*m_program);
    gl.glDrawArrays(GL_TRIANGLES, 0, m_vertexCount);
}

void FloorPass::upload(const WalkableFloor& floor)
{
    std::vector<glm::vec3> corners;
    corners.reserve(floor.patches.size() * 6);
    for (const auto& [columns, height] : floor.patches)
        for (const int corner : {0, 1, 2, 2, 1, 3})
            corners.emplace_back((corner & 1 ? columns.max : columns.min).x, height,
                                 (corner & 2 ? columns.max : columns.min).y);
    m_vertexCount = GLsizei(corners.size());
    Gl& gl = currentGl();
    gl.glBindBuffer(GL_ARRAY_BUFFER, m_vertices);
    gl.glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(std::span(corners).size_bytes()), corners.data(), GL_STATIC_DRAW);
    gl.glEnableVertexAttribArray(0);
    gl.glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
}

} // namespace daub
