#pragma once

#include "core/level/level.h"
#include "widgets/render/gl/gl_objects.h"

namespace daub {

/// The set of texture coordinates, besides the first, that a material's maps can be shown with.
int secondUvSet(const Material& material);

/// All of a level's triangles in one pair of buffers, in world space around the level's centre. Each surface, and
/// each face within it, is one run of indices.
class LevelBuffers {
public:
    /// `level` must outlive this.
    explicit LevelBuffers(const Level& level);

    glm::dvec3 origin() const { return m_origin; }

    void bind() const;
    /// One draw call, however many they are.
    void draw(std::span<const SurfaceId> surfaces) const;
    void draw(FaceId face) const;

    /// Where its run begins, counted in triangles.
    std::size_t firstTriangle(SurfaceId surface) const { return m_runs[surface.value].firstIndex / 3; }
    std::size_t firstTriangle(FaceId face) const;

private:
    struct Run {
        std::size_t firstIndex = 0;
        /// Each face's first triangle, in rising order, and where its indices begin.
        std::vector<std::pair<std::uint32_t, std::size_t>> faces;
    };

    void appendIndices(SurfaceId id, std::uint32_t firstVertex, std::vector<std::uint32_t>& indices);

    Gl& m_gl = currentGl();
    const Level& m_level;
    glm::dvec3 m_origin{};
    std::vector<Run> m_runs;
    GlVertexArray m_array;
    GlBuffer m_vertices;
    GlBuffer m_indices;
};

} // namespace daub
