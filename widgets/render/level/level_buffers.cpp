#include "widgets/render/level/level_buffers.h"

#include <glm/gtc/packing.hpp>

namespace daub {

int secondUvSet(const Material& material)
{
    const auto map = std::ranges::find_if(
        material.maps, [](const MaterialMap& each) { return each.uvSet != 0 && each.role != MapRole::Extension; });
    return map == material.maps.end() ? 1 : map->uvSet;
}

TriangleBuffers::Vertex::Vertex(const Surface& surface, std::uint32_t index, int secondSet, glm::dvec3 origin,
                                std::uint32_t face)
    : position(surface.worldPosition(index) - origin),
      normal(glm::packSnorm3x10_1x2(glm::vec4(surface.worldNormal(index), 0))),
      tangent(glm::packSnorm3x10_1x2(surface.worldTangent(index))),
      uvs(surface.mesh->uv(0, index), surface.mesh->uv(secondSet, index)),
      color(glm::packUnorm<std::uint16_t>(surface.mesh->colors.empty() ? glm::vec4(1) : surface.mesh->colors[index])),
      faceNumber(face)
{
}

TriangleBuffers::TriangleBuffers(const Content& content) : m_runStarts(content.runStarts)
{
    bind();
    m_gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indices);
    m_gl.glBufferData(GL_ELEMENT_ARRAY_BUFFER, GLsizeiptr(std::span(content.indices).size_bytes()),
                      content.indices.data(), GL_STATIC_DRAW);
    m_gl.glBindBuffer(GL_ARRAY_BUFFER, m_vertices);
    m_gl.glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(std::span(content.vertices).size_bytes()), content.vertices.data(),
                      GL_STATIC_DRAW);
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
    m_gl.glEnableVertexAttribArray(5);
    m_gl.glVertexAttribIPointer(5, 1, GL_UNSIGNED_INT, sizeof(Vertex), bufferOffset(offsetof(Vertex, faceNumber)));
}

void TriangleBuffers::draw(std::span<const std::uint32_t> runs) const
{
    std::vector<GLsizei> counts;
    std::vector<const void*> offsets;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (i == 0 || runs[i] != runs[i - 1] + 1) {
            counts.push_back(0);
            offsets.push_back(bufferOffset(m_runStarts[runs[i]] * sizeof(std::uint32_t)));
        }
        counts.back() += GLsizei(m_runStarts[runs[i] + 1] - m_runStarts[runs[i]]);
    }
    m_gl.glMultiDrawElements(GL_TRIANGLES, counts.data(), GL_UNSIGNED_INT, offsets.data(), GLsizei(counts.size()));
}

LevelBuffers::LevelBuffers(const Level& level)
    : m_origin(level.bounds().isEmpty() ? glm::dvec3(0) : level.bounds().centre()), m_triangles(contentOf(level))
{
}

void LevelBuffers::draw(std::span<const SurfaceId> surfaces) const
{
    std::vector<std::uint32_t> runs(surfaces.size());
    std::ranges::transform(surfaces, runs.begin(), &SurfaceId::value);
    m_triangles.draw(runs);
}

TriangleBuffers::Content LevelBuffers::contentOf(const Level& level)
{
    TriangleBuffers::Content content;
    content.indices.reserve(level.triangleCount() * 3);
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value) {
        const Surface& surface = level.surface(id);
        const int secondSet = secondUvSet(level.material(id));
        // Where each of the mesh's vertices was last put.
        constexpr std::uint32_t nowhere = 0xFFFFFFFF;
        std::vector<std::uint32_t> places(surface.mesh->positions.size(), nowhere);
        const auto append = [&](std::uint32_t triangle, std::uint32_t face) {
            for (const std::uint32_t vertex : surface.vertices(triangle)) {
                if (places[vertex] == nowhere || content.vertices[places[vertex]].faceNumber != face) {
                    places[vertex] = std::uint32_t(content.vertices.size());
                    content.vertices.emplace_back(surface, vertex, secondSet, m_origin, face);
                }
                content.indices.push_back(places[vertex]);
            }
        };
        for (std::uint32_t triangle = 0; triangle < surface.mesh->triangleCount(); ++triangle) {
            const std::optional<FaceId> face = level.faceOf({id, triangle});
            if (!face) {
                append(triangle, 0);
            } else if (face->firstTriangle == triangle) {
                m_faces.push_back(*face);
                for (const std::uint32_t each : level.triangles(*face))
                    append(each, std::uint32_t(m_faces.size()));
            }
        }
        content.runStarts.push_back(content.indices.size());
    }
    return content;
}

} // namespace daub
