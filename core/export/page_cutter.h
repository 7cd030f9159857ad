#pragma once

#include "core/export/export_page.h"
#include "core/level/level.h"

#include <span>

namespace daub {

/// A vertex of a mesh, or a new one within one of its triangles.
struct CutVertex {
    std::array<std::uint32_t, 3> sources{}; ///< The mesh's vertices that the attributes are interpolated between.
    glm::dvec3 weights{1, 0, 0};
    glm::vec3 position{0}; ///< In object space. Bit-identical in every triangle that shares the vertex.
};

/// Triangles with vertices of their own.
struct MeshPiece {
    std::vector<CutVertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// A surface's triangles, shared out among its painted pages.
struct CutSurface {
    std::vector<MeshPiece> pages;
    MeshPiece unpainted;
    bool hasNewVertices = false;
};

/// Cuts `surface` along the borders of `pages`, which must all lie on it. Where a cut ends on an edge, the triangle
/// across that edge is split too, so there is no new T-junction.
CutSurface cutIntoPages(const Level& level, SurfaceId surface, std::span<const ExportPage> pages);

/// The pages of each surface. `pages` must be in the order of their faces.
std::map<SurfaceId, std::span<const ExportPage>> pagesBySurface(const std::vector<ExportPage>& pages);

/// Cuts each surface that has pages, on all cores.
std::map<SurfaceId, CutSurface> cutSurfaces(const Level& level, const std::vector<ExportPage>& pages,
                                            const Progress& progress);

} // namespace daub
