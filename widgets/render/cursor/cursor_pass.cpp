#include "widgets/render/cursor/cursor_pass.h"

#include "core/paint/decal/decal_projection.h"

namespace daub {

namespace {

glm::vec3 cursorColor(bool erases)
{
    return erases ? glm::vec3(1, 0.45, 0.38) : glm::vec3(1, 0.96, 0.88);
}

/// A little more than `radius`, for the width of the outline.
double reachOf(const Frame& frame, glm::dvec3 centre, double radius)
{
    return radius * 1.05 + 6 * frame.display.pixelRatio * frame.view.metresPerPixelAt(centre);
}

bool scissorAround(const Frame& frame, glm::dvec3 centre, double reach)
{
    return frame.scissor(frame.view.pixelsOf(Box3{centre, centre}.grown(reach)));
}

} // namespace

void CursorPass::draw(const Frame& frame)
{
    frame.applyCut();
    if (frame.project.level)
        std::visit([&](const auto& shape) { draw(frame, *frame.project.level, shape); }, m_cursor);
}

void CursorPass::draw(const Frame& frame, const Level& level, const BrushRing& ring)
{
    const glm::dvec3 centre = ring.point.position;
    const double reach = reachOf(frame, centre, ring.brush.radiusMetres);
    if (!scissorAround(frame, centre, reach))
        return;
    m_ring.use();
    m_ring.set("centre", glm::vec3(centre - frame.view.camera.eye));
    m_ring.set("radius", ring.brush.radiusMetres);
    m_ring.set("hardness", ring.brush.hardness);
    m_ring.set("tint", cursorColor(ring.brush.flow.erase));
    drawTriangles(frame, level, m_ring, level.rays().trianglesNear(centre, reach));
}

void CursorPass::draw(const Frame& frame, const Level& level, const FaceHighlight& highlight)
{
    std::vector<TriangleId> triangles;
    for (const FaceId face : highlight.faces)
        for (const std::uint32_t triangle : level.triangles(face))
            triangles.push_back({face.surface, triangle});

    m_face.use();
    m_face.set("tint", cursorColor(highlight.erases));
    drawTriangles(frame, level, m_face, triangles);
}

void CursorPass::draw(const Frame& frame, const Level& level, const Decal& decal)
{
    const double reach = reachOf(frame, decal.position, decal.boundingRadius());
    if (!scissorAround(frame, decal.position, reach))
        return;
    const Visibility& visibility = frame.display.scope.visibility;
    const DecalProjection projection(level, decal, visibility.lod.index);
    std::vector<TriangleId> triangles = level.rays().trianglesNear(decal.position, reach);
    std::erase_if(triangles,
                  [&](TriangleId id) { return !level.faceOf(id) || projection.marking(id) == Marking::None; });

    const GrayBitmap parts = unstoppedParts(level, projection, visibility);
    m_textures.bind(1, GL_TEXTURE_2D, m_unstoppedParts, {Wrap::Clamp, Wrap::Clamp});
    frame.gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    frame.gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, parts.width(), parts.height(), 0, GL_RED, GL_UNSIGNED_BYTE,
                          parts.row(0));
    m_textures.bind(0, decal.image, TexelKind::PremultipliedColor, {Wrap::Clamp, Wrap::Clamp});
    m_decal.use();
    m_decal.set("unstoppedParts", 1);
    m_decal.setMatrix("boxFromEye", projection.decal().boxFromWorld() * frame.worldFromEye());
    m_decal.set("imageTint", linearFromSrgb(glm::vec4(decal.finish.color * glm::dvec4(1, 1, 1, decal.opacity))));
    m_decal.set("tint", cursorColor(false));
    drawTriangles(frame, level, m_decal, triangles);
}

void CursorPass::drawTriangles(const Frame& frame, const Level& level, Program& program,
                               const std::vector<TriangleId>& triangles)
{
    std::vector<glm::vec3> corners;
    for (const TriangleId id : triangles)
        if (frame.display.scope.takesPaint(id.surface) && frame.display.scope.visibility.shows(id.surface))
            for (const glm::dvec3& corner : level.corners(id))
                corners.emplace_back(corner - frame.view.camera.eye);
    program.setMatrix("clipFromEye", frame.clipFromEye());
    program.set("pixelRatio", frame.display.pixelRatio);
    program.set("cutHeight", frame.cutAboveEye());

    Gl& gl = frame.gl;
    gl.glBindVertexArray(m_array);
    gl.glBindBuffer(GL_ARRAY_BUFFER, m_vertices);
    gl.glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(std::span(corners).size_bytes()), corners.data(), GL_STREAM_DRAW);
    gl.glEnableVertexAttribArray(0);
    gl.glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);

    gl.glDepthMask(GL_FALSE);
    gl.glEnable(GL_BLEND);
    gl.glEnable(GL_POLYGON_OFFSET_FILL);
    gl.glPolygonOffset(-1.5, -16);
    gl.glDrawArrays(GL_TRIANGLES, 0, GLsizei(corners.size()));
}

} // namespace daub
