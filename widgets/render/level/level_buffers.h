#pragma once

#include "core/level/level.h"
#include "widgets/render/gl/gl_objects.h"

namespace daub {

/// The set of texture coordinates, besides the first, that a material's maps can be shown with.
int secondUvSet(const Material& material);

/// Triangles on the GPU, in runs of which any subset can be drawn.
class TriangleBuffers {
public:
    /// The vertex layout that shaders/surface.vert reads.
    struct Vertex {
        /// `face` is the number of the vertex's face, or 0 for none.
        Vertex(const Surface& surface, std::uint32_t index, int secondSet, glm::dvec3 origin, std::uint32_t face);

        glm::vec3 position;
        std::uint32_t normal;
        std::uint32_t tangent;
        glm::vec4 uvs;
        glm::u16vec4 color;
        std::uint32_t faceNumber;
    };

    struct Content {
        std::vector<Vertex> vertices;
        std::vector<std::uint32_t> indices;
        std::vector<std::size_t> runStarts{0}; ///< Offsets into `indices`, with the end as the last entry.
    };

    explicit TriangleBuffers(const Content& content);

    void bind() const { m_gl.glBindVertexArray(m_array); }
    /// Draws any number of runs in one draw call.
    void draw(std::span<const std::uint32_t> runs) const;

private:
    Gl& m_gl = currentGl();
    std::vector<std::size_t> m_runStarts;
    GlVertexArray m_array;
    GlBuffer m_vertices;
    GlBuffer m_indices;
};

/// All of a level's triangles, in world space around the level's centre. No two faces share a vertex.
class LevelBuffers {
public:
    explicit LevelBuffers(const Level& level);

    glm::dvec3 origin() const { return m_origin; }
    std::size_t faceCount() const { return m_faces.size(); }
    /// The face's number on the GPU, counted from 1.
    std::uint32_t numberOf(FaceId face) const
    {
        return std::uint32_t(std::ranges::lower_bound(m_faces, face) - m_faces.begin() + 1);
    }

    void bind() const { m_triangles.bind(); }
    /// Draws any number of surfaces in one draw call.
    void draw(std::span<const SurfaceId> surfaces) const;

private:
    TriangleBuffers::Content contentOf(const Level& level);

    glm::dvec3 m_origin;
    std::vector<FaceId> m_faces; ///< Sorted.
    TriangleBuffers m_triangles;
};

} // namespace daub
