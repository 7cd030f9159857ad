#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace daub {

/// The triangles of one glTF primitive, in object space. An attribute that it lacks is empty.
struct Mesh {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec4> tangents;
    std::vector<glm::vec4> colors; ///< In linear RGBA.
    std::vector<std::vector<glm::vec2>> uvSets;
    std::vector<std::uint32_t> indices; ///< Three for each triangle.

    std::uint32_t triangleCount() const { return std::uint32_t(indices.size() / 3); }
    std::uint32_t vertexOf(std::uint32_t triangle, int corner) const
    {
        return indices[std::size_t(triangle) * 3 + corner];
    }
    bool hasUvSet(int set) const { return std::size_t(set) < uvSets.size(); }
    glm::vec2 uv(int set, std::uint32_t vertex) const { return hasUvSet(set) ? uvSets[set][vertex] : glm::vec2(0); }
};

inline std::string uvSemantic(int set)
{
    return "TEXCOORD_" + std::to_string(set);
}

} // namespace daub
