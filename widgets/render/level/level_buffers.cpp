#include "widgets/render/level/level_buffers.h"

#include <glm/gtc/packing.hpp>

namespace daub {

namespace {

/// As shaders/surface.vert reads it.
struct Vertex {
    glm::vec3 position{};
    std::uint32_t normal = 0;
    std::uint32_t tangent = 0;
    glm::vec4 uvs{};
    glm::u16vec4 color{};
};

void appendVertices(const Surface& surface, int secondSet, glm::dvec3 origin, std::vector<Vertex>& vertices)
{
    const Mesh& mesh = *surface.mesh;
    for (std::uint32_t vertex = 0; vertex < mesh.positions.size(); ++vertex)
        vertices.push_back({surface.worldPosition(vertex) - origin,
                            glm::packSnorm3x10_1x2(glm::vec4(surface.worldNormal(vertex), 0)),
                            glm::packSnorm3x10_1x2(surface.worldTangent(vertex)),
                            {mesh.uv(0, vertex), mesh.uv(secondSet, vertex)},
                            glm::packUnorm<std::uint16_t>(mesh.colors.empty() ? glm::vec4(1) : mesh.colors[vertex])});
}

} // namespace

int secondUvSet(const Material& material)
{
    const auto map = std::ranges::find_if(
        material.maps, [](const MaterialMap& each) { return each.uvSet != 0 && each.role != MapRole::Extension; });
    return map == material.maps.end() ? 1 : map->uvSet;
}

LevelBuffers::LevelBuffers(const Level& level)
    : m_level(level), m_origin(level.bounds().isEmpty() ? glm::dvec3(0) : level.bounds().centre())
{
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    indices.reserve(level.triangleCount() * 3);
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value) {
        appendIndices(id, std::uint32_t(vertices.size()), indices);
        appendVertices(level.surface(id), secondUvSet(level.material(id)), m_origin, vertices);
    }

    bind();
    m_gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indices);
    m_gl.glBufferData(GL_ELEMENT_ARRAY_BUFFER, GLsizeiptr(std::span(indices).size_bytes()), indices.data(),
                      GL_STATIC_DRAW);
    m_gl.glBindBuffer(GL_ARRAY_BUFFER, m_vertices);
    m_gl.glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(std::span(vertices).size_bytes()), vertices.data(), GL_STATIC_DRAW);
    checkGpuMemory();
    const auto attribute = [&](GLuint location, int size, GLenum type, std::size_t offset) {
        m_gl.glEnableVertexAttribArray(location);
        m_gl.glVertexAttribPointer(location, size, type, type != GL_FLOAT, sizeof(Vertex), bufferOffset(offset));
    };
    attribute(0, 3, GL_FLOAT, offsetof(Vertex, position));
    attribute(1, 4, GL_INT_2_10_10_10_REV, offsetof(Vertex, normal));
    attribute(2, 4, GL_INT_2_10_10_10_REV, offsetof(Vertex, tangent));
    attribute(3, 4, GL_FLOAT, offsetof(Vertex, uvs));
    attribute(4, 4, GL_UNSIGNED_SHORT, offsetof(Vertex, color));
}

void LevelBuffers::appendIndices(SurfaceId id, std::uint32_t firstVertex, std::vector<std::uint32_t>& indices)
{
    const Surface& surface = m_level.surface(id);
    const auto append = [&](std::uint32_t triangle) {
        for (const std::uint32_t vertex : surface.vertices(triangle))
            indices.push_back(firstVertex + vertex);
    };
    Run& run = m_runs.emplace_back(Run{indices.size()});
    for (std::uint32_t triangle = 0; triangle < surface.mesh->triangleCount(); ++triangle) {
        const std::optional<FaceId> face = m_level.faceOf({id, triangle});
        if (!face) {
            append(triangle);
        } else if (face->firstTriangle == triangle) {
            run.faces.emplace_back(triangle, indices.size());
            std::ranges::for_each(m_level.triangles(*face), append);
        }
    }
}

void LevelBuffers::bind() const
{
    m_gl.glBindVertexArray(m_array);
}

void LevelBuffers::draw(std::span<const SurfaceId> surfaces) const
{
    std::vector<GLsizei> counts;
    std::vector<const void*> offsets;
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        if (i == 0 || surfaces[i].value != surfaces[i - 1].value + 1) {
            counts.push_back(0);
            offsets.push_back(bufferOffset(m_runs[surfaces[i].value].firstIndex * sizeof(std::uint32_t)));
        }
        counts.back() += GLsizei(m_level.surface(surfaces[i]).mesh->triangleCount() * 3);
    }
    m_gl.glMultiDrawElements(GL_TRIANGLES, counts.data(), GL_UNSIGNED_INT, offsets.data(), GLsizei(counts.size()));
}

std::size_t LevelBuffers::firstTriangle(FaceId face) const
{
    return std::ranges::lower_bound(m_runs[face.surface.value].faces, std::pair(face.firstTriangle, std::size_t(0)))
               ->second /
           3;
}

void LevelBuffers::draw(FaceId face) const
{
    m_gl.glDrawElements(GL_TRIANGLES, GLsizei(m_level.triangles(face).size() * 3), GL_UNSIGNED_INT,
                        bufferOffset(firstTriangle(face) * 3 * sizeof(std::uint32_t)));
}

} // namespace daub
